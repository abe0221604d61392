"""report.html in a real browser."""

import json
import os
import shutil

import pytest

from fruit_perception.utils.image_io import write_rgb

webdriver = pytest.importorskip("selenium.webdriver")
BROWSER_FLAGS = [
    "headless",
    "disable-gpu",
    "disable-background-networking",
    "disable-component-update",
    "disable-sync",
    "no-first-run",
    "host-resolver-rules=MAP * ~NOTFOUND",
]


@pytest.fixture(scope="module")
def browser():
    driver = shutil.which("chromedriver")
    if not driver:
        pytest.skip("needs Chromium and chromedriver")
    options = webdriver.ChromeOptions()
    for flag in BROWSER_FLAGS:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


@pytest.fixture
def open_report(browser, tmp_path):
    """Open a copy of the report outside its output directory, and return a function that finds elements."""

    def open_report():
        browser.get(shutil.copy(tmp_path / "out/report.html", tmp_path / "copy.html").as_uri())
        return lambda selector: browser.find_elements("css selector", selector)

    yield open_report
    assert browser.get_log("browser") == []  # no script error and no Content-Security-Policy violation


def test_report_steps_through_the_frames_of_a_scored_run(run_cli, browser, open_report, simulated_bag, tmp_path):
    run_cli("evaluate", simulated_bag, "-o", tmp_path / "out")
    records = [json.loads(line) for line in (tmp_path / "out/frames.jsonl").read_text().splitlines()]
    metrics = json.loads((tmp_path / "out/metrics.json").read_text())["metrics"]
    find_elements = open_report()
    find_elements("#slider")[0].send_keys(webdriver.Keys.HOME)
    first_image = find_elements("#frame-image")[0].get_attribute("src")
    assert find_elements("#name")[0].text == "000000"
    assert not find_elements("#order li")

    for _ in range(4):
        find_elements("#next")[0].click()
    find_elements("body")[0].send_keys(webdriver.Keys.LEFT)
    pick_order = [candidate["fruit_id"] for candidate in records[3]["candidates"]]
    assert find_elements("#name")[0].text == "000003"
    assert find_elements("#frame-image")[0].get_attribute("src") != first_image
    assert pick_order
    assert [int(item.text.split("id ")[1].removesuffix(")")) for item in find_elements("#order li")] == pick_order
    *rank_labels, _scale_label = find_elements("#map text")
    assert [label.text for label in rank_labels] == [str(index + 1) for index in range(len(pick_order))]

    assert len(find_elements("#map circle")) >= metrics["fruit"]
    assert sum(int(row.text.split()[1]) for row in find_elements("#maturity tr")) == metrics["fruit"]
    assert sum(int(span.text or 0) for span in find_elements("#sizes .histogram span:last-child")) == metrics["fruit"]
    assert f"{metrics['f1']:.3f}" in find_elements(".key-metrics")[0].text
    assert find_elements("#confusion")
    assert find_elements(".gallery figure")
    assert browser.execute_script("return [...document.images].every(image => image.naturalWidth > 0)")


def test_report_escapes_markup_in_file_names(run_source, open_report, tmp_path, frame_and_truth):
    name = "<img src=x onerror=alert(1)> <!-- <script> {{ 7 * 7 }} &amp; \"é'"
    image_directory = tmp_path / f"{name}<"
    image_directory.mkdir()
    write_rgb(image_directory / f"{name}.jpg", frame_and_truth[0].rgb)
    run_source(image_directory)
    find_elements = open_report()
    assert find_elements("#name")[0].text == name
    assert find_elements("h1")[0].text == image_directory.name
    assert len(find_elements("img")) == 1
