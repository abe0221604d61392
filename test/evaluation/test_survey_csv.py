"""Parsing of survey CSV files, as spreadsheet programs save them."""

import numpy as np
import pytest

from fruit_perception.crop import Crop
from fruit_perception.errors import InputError
from fruit_perception.evaluation.scoring.survey_csv import Survey

PLAIN_CSV = "id,x,y,z,diameter,maturity\né1,1.25,-0.04,1.125,0.0285,light_red\n2,0.5,0,1,,\n"
GERMAN_CSV = "Reihe 4;;\n;;\nID;X [mm];Y [mm];Z [mm];Diameter (mm);Ripeness;Notiz\n"
GERMAN_CSV += "é1;1.250,0;-40;1.125;28,5;Light Red;a, b\n2;500;0;1000;#N/A;\n;;;;\n"


@pytest.fixture
def read_survey(tmp_path):
    def read_survey(content):
        (tmp_path / "a.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return Survey.read(tmp_path / "a.csv", Crop.load("tomato"))

    return read_survey


@pytest.mark.parametrize(
    "content",
    [
        PLAIN_CSV,
        PLAIN_CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN_CSV.replace("\n", "\r").replace(",", ", ").replace("maturity", "maturity, café").encode("cp1252"),
        PLAIN_CSV + "Total,1.75,-0.04,2.125,0.0285,",
        PLAIN_CSV.replace(",", "\t").encode("utf-16"),
        "sep=;\n" + PLAIN_CSV.replace(",", ";").replace(".", ","),
        GERMAN_CSV,
        'fruit_id,x_cm,y_cm,z_mm,diameter_mm,maturity\né1,125,\u22124,"1,125",28.5,LIGHT-RED\n2,50,0,"1,000",-,unknown',
    ],
)
def test_survey_reads_each_encoding_delimiter_and_locale(read_survey, content):
    survey = read_survey(content)
    assert survey.centers == pytest.approx(np.array([(1.25, -0.04, 1.125), (0.5, 0, 1)]))
    assert survey.diameters == pytest.approx([0.0285, np.nan], nan_ok=True)
    assert [survey.ids[index][-1] for index in survey.fruit_indices] == ["1", "2"]
    assert survey.maturities == ["light_red", ""]


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (PLAIN_CSV.replace("0.0285", "28.5"), r"line 2: .*diameter \(mm\)"),
        (PLAIN_CSV.replace("0.0285", "28 mm"), "line 2: diameter is '28 mm'"),
        (PLAIN_CSV.replace("light_red", "ripe"), "line 2: the maturity is not one of green"),
        (PLAIN_CSV.replace("é1", "2"), "given to two fruit"),
        (PLAIN_CSV.replace("0.5,", ","), "line 3: x, y or z is blank"),
        (PLAIN_CSV.replace(".", ","), "line 2 has more cells"),
        ("x_mm;y_mm;z_mm\n1.250;40;1.125", "decimals or thousands"),
        ("x,y,z,diameter_in\n1,1,1,1.1", "diameter_in"),
        ("x,y\n1,2", "columns x, y, z"),
        ("x,y,z\n", "lists no fruit"),
    ],
)
def test_survey_error_names_the_invalid_or_ambiguous_value(read_survey, content, expected_message):
    with pytest.raises(InputError, match=expected_message):
        read_survey(content)


@pytest.mark.parametrize(
    ("content", "expected_z"),
    [
        ('x_mm,y_mm,z_mm,\n0.5,2,1.125,"row 3, left"', 0.001125),
        ('x_mm,y_mm,note_m,z_mm\n1,2,"0,5",1.125\n0.5,2,,3', 0.001125),
        (",x_mm,y_mm,z_mm\n1.5,1,2,3", 0.003),
        ('x_cm,y_cm,z_cm\n0.5,2,"1,125"', 11.25),
        ('x_mm,y_mm,z_mm\n"1,000,000",2,"1,125"', 1.125),
        ("x;y;z\n1;2;1,125", 1.125),
        ("x,y,z\n1,.5,+1.5E-3", 0.0015),
        ("x_mm;y_mm;z_mm\n1;2;-1.125,50", -1.1255),
    ],
)
def test_survey_takes_the_decimal_mark_from_numeric_columns(read_survey, content, expected_z):
    assert read_survey(content).centers[0, 2] == pytest.approx(expected_z)


@pytest.mark.parametrize(
    "content",
    ['x_mm,y_mm,z_mm,\n1,2,1.125,"row 3, left"', "xy;x_mm;y_mm;z_mm\n0,5;1;2;1.125", "x_mm;y_mm;z_mm\n0,5;0.5;1.125"],
)
def test_survey_rejects_a_number_whose_decimal_mark_is_unknown(read_survey, content):
    with pytest.raises(InputError, match=r"z is '1\.125', which may have decimals or thousands"):
        read_survey(content)
