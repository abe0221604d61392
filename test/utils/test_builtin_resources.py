"""Built-in names take precedence over entries of the working directory."""

from pathlib import Path

from fruit_perception.runner.job import Job
from fruit_perception.settings import Settings
from fruit_perception.utils.builtin_resources import BUILTIN_MODELS, resolve_name_or_path


def test_job_keeps_builtin_names_that_the_working_directory_also_has(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tomato").mkdir()
    (tmp_path / "sim").mkdir()
    settings = Settings(crop="tomato", model="tomato", workspace="sim")
    assert Job("sim:1", Path("out"), settings).with_absolute_paths().settings == settings


def test_job_makes_an_explicit_path_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tomato").mkdir()
    job = Job("sim:1", Path("out"), Settings(model="./tomato")).with_absolute_paths()
    assert resolve_name_or_path(job.settings.model, BUILTIN_MODELS) == tmp_path / "tomato"
