import io

from openpyxl import Workbook
from openpyxl.styles import Font

REFERENCE = "HIHOME\nIIECNP\nTURTLE\n\nHER\nHI\nHIT\nHOME\nONE\nTURTLE\n"
SUDOKU = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"


def workbook(*rows, bold_row=None, **sheets):
    """An .xlsx file with one sheet of `rows`, or with the named `sheets`."""
    book = Workbook()
    book.remove(book.active)
    for name, content in (sheets or {"Sheet1": rows}).items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
        for cell in sheet[bold_row] if bold_row else ():
            cell.font = Font(bold=True)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
