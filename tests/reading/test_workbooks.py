import io
import zipfile
from pathlib import Path

import pytest

from bayesapp import InputError
from bayesapp.reading.limits import AmbiguityError
from bayesapp.reading.sample import Reason
from bayesapp.reading.source import Source

HERE = Path(__file__).parent
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx(shared=(), **sheets):
    listed = "".join(f'<sheet name="{name}" sheetId="1" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{OFFICE}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    root = f'<Relationship Id="book" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{root}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/sharedStrings.xml": f"<sst>{''.join(f'<si><t>{text}</t></si>' for text in shared)}</sst>",
            "xl/styles.xml": '<styleSheet><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="9"/></cellXfs></styleSheet>',
        }
        | {
            f"xl/worksheets/{name}.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
            for name, rows in sheets.items()
        }
    )


def column(*cells):
    """Each cell is its attributes and its value. The column starts at B3."""
    return "".join(
        f'<row r="{row}"><c r="B{row}" {attributes}><v>{value}</v></c></row>'
        for row, (attributes, value) in enumerate(cells, 3)
    )


def ods(*rows):
    """Each row is its repeats, its one cell's repeats, and that cell's number or None."""
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{down}">'
        f'<table:table-cell table:number-columns-repeated="{across}" '
        + ("" if number is None else f'office:value-type="float" office:value="{number}"')
        + "/></table:table-row>"
        for down, across, number in rows
    )
    return ods_of(body)


def ods_of(body):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="Data">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def test_dates_booleans_and_errors_are_not_numbers():
    cells = [
        ('t="s"', 0),
        ("", 1.234),
        ('s="1"', 45296),
        ('t="b"', 1),
        ('t="e"', "#DIV/0!"),
        ('t="s"', 1),
        ("", 3),
    ]
    sample = Source(xlsx(["weight", "2,5"], Data=column(*cells))).table().read()
    assert (sample.column, sample.values.tolist()) == ("weight", [1.234, 2.5, 3])
    assert sample.left_out.cells == (
        (5, "2024-01-05", Reason.TEXT),
        (6, "TRUE", Reason.TEXT),
        (7, "#DIV/0!", Reason.TEXT),
    )


def test_the_sheet_is_asked_for_only_if_several_hold_numbers():
    one = xlsx(["Read me"], Cover=column(('t="s"', 0)), Empty="", Data=column(("", 5)))
    assert Source(one).table().read().mean == 5
    two = Source(xlsx(Boys=column(("", 5)), Girls=column(("", 7))))
    assert two.sheets == ("Boys", "Girls")
    assert two.table("Girls").read().mean == two.table(1).read().mean == 7
    with pytest.raises(AmbiguityError, match="sheet='Boys' or sheet='Girls'"):
        two.table()
    with pytest.raises(InputError, match="no sheet “Men”"):
        two.table("Men")


def test_xls():
    sample = Source((HERE / "temperatures.xls").read_bytes()).table().read()
    assert (sample.column, sample.values.tolist()) == ("temp", [97.9, 97.5, 98.1])
    assert sample.left_out.cells == ((5, "TRUE", Reason.TEXT),)


def test_ods_repeats_are_values():
    sample = Source(ods((2, 1, 1.5), (1, 1, 4), (1_000_000, 1024, None))).table().read()
    assert sample.values.tolist() == [1.5, 1.5, 4]


def test_formatting_far_from_the_data_does_not_count():
    rows = column(("", 5)) + '<row r="1048576"><c r="XFD1048576" s="1"/></row>'
    assert Source(xlsx(Data=rows)).table().read().mean == 5


LARGE = {
    "far corners": lambda: xlsx(
        Data=column(("", 1)) + '<row r="90000"><c s="0" r="ZZ90000"><v>2</v></c></row>'
    ),
    "no addresses": lambda: xlsx(
        Data=f"<row>{'<c><v>1</v></c>' * 2000}</row>" + "<row><c><v>1</v></c></row>" * 2000
    ),
    "repeated text": lambda: xlsx(["x" * 30_000], Data=column(*[('t="s"', 0)] * 2000)),
    "unpacked size": lambda: xlsx(Data=" " * 60_000_000),
    "ods repeats": lambda: ods((100_000, 1000, 1)),
    "ods gap": lambda: ods((1, 1, 1), (2_000_000, 1, None), (1, 1, 2)),
    "xls": (HERE / "far_corners.xls").read_bytes,
}


@pytest.mark.parametrize("kind", LARGE)
def test_small_files_that_unfold_into_large_ones_are_refused(kind):
    with pytest.raises(InputError, match="too large"):
        Source(LARGE[kind]())


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (xlsx(Data=column(("", 1)))[:200], "damaged"),
        ((HERE / "temperatures.xls").read_bytes()[:900], "damaged"),
        (zipped({"data.csv": "1\n2"}), "zip archive"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(100)), "not a table"),
    ],
    ids=["cut xlsx", "cut xls", "zip", "picture"],
)
def test_other_files_get_a_message(raw, message):
    with pytest.raises(InputError, match=message):
        Source(raw).table()


def test_a_cell_shown_as_a_percentage_is_read_as_it_is_shown():
    assert Source(
        xlsx(Data=column(('s="2"', 0.71), ('s="2"', 0.58), ("", 64)))
    ).table().read().values.tolist() == [71, 58, 64]


def test_hidden_rows_are_read_and_mentioned():
    sample = (
        Source(xlsx(Data=column(("", 5), ("", 7)).replace('<row r="4"', '<row r="4" hidden="1"')))
        .table()
        .read()
    )
    assert (sample.n, sample.notes) == (2, ("Hidden rows are read like the rest. The first is row 4.",))


def test_an_ods_gives_percentages_as_shown_and_mentions_hidden_rows():
    def row(*cells, attributes=""):
        return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"

    def cell(number, kind="percentage", across=1):
        held = f'office:value-type="{kind}" office:value="{number}"'
        return f'<table:table-cell table:number-columns-repeated="{across}" {held}/>'

    margin = "<table:table-cell/>"
    table = Source(
        ods_of(
            row(margin, cell(0.5, "float"), cell(0.71, across=2), attributes='table:number-rows-repeated="2"')
            + row(margin, cell(0.25, "float", 2), cell(0.58), attributes='table:visibility="collapse"')
        )
    ).table()
    assert [table.read(at).values.tolist() for at in range(3)] == [
        [0.5, 0.5, 0.25],
        [71, 71, 0.25],
        [71, 71, 58],
    ]
    assert table.read(0).notes == ("Hidden rows are read like the rest. The first is row 3.",)


def test_an_xls_gives_percentages_as_shown_and_mentions_hidden_rows():
    table = Source((HERE / "percentages.xls").read_bytes()).table()
    assert table.read("score").values.tolist() == [71, 58.5, 64]
    assert table.read("with a quoted sign").values.tolist() == [7, 8.5, 9]
    assert table.read("score").notes == ("Hidden rows are read like the rest. The first is row 4.",)
