"""A challenge rating, level or grade, as the books print it."""

import re
from datetime import date, timedelta
from typing import Any

from npcgen.convert.structured.values import number_of, text_of

_DENOMINATORS = (2, 3, 4, 6, 8, 10)
_RATING = re.compile(
    r"(?i)(?:creature|level|cr|hd)?[ :]*\+?(-?[0-9]{1,3}(?: ?/ ?[0-9]{1,2}|[-+][0-9]{1,2}\b)?)(?![0-9/]|[.,][0-9])"
)
_MONTHS = ("jan", "feb", "mar", "apr", "ma[iy]", "jun", "jul", "aug", "sep", "o[ck]t")
_YEAR = r"(?:[0-9]{4}|[0-9]{2})"
_DATE_IN_FIGURES = re.compile(rf"[0-9]{{4}}-(\d\d)-(\d\d)(?:[ T][\d:]+)?|(\d\d?)[-/.](\d\d?)[-/.]{_YEAR}(?: [\d:]+)?")
_DATE_IN_WORDS = re.compile(
    rf"(\d\d?)[-. /]+([a-z]{{3,9}})\.?(?:[- ]{_YEAR})?|([a-z]{{3,9}})[-. ]+(\d\d?)(?:,? {_YEAR})?"
)
_EXCEL_EPOCH = date(1899, 12, 30)


def read_rating(value: Any, doubts: list[str]) -> str:
    """Empty if it is no rating."""
    text = text_of(value).lstrip("'=").strip('"')
    if fraction := _fraction_behind_date(text.lower()):
        doubts.append(f"Its rating is the date {text}, which is what a spreadsheet makes of {fraction}.")
        return fraction
    number = number_of(text)
    if number is not None and 0 < number < 1:
        return f"1/{min(_DENOMINATORS, key=lambda under: abs(1 / under - number))}"
    if number is not None:
        return f"{number:g}" if abs(number) < 1000 else ""
    found = _RATING.match(text)
    return found[1].replace(" ", "") if found else ""


def _fraction_behind_date(text: str) -> str:
    """Typing 1/4 gives 4 January in one country and 1 April in another."""
    low, high = sorted(_day_and_month(text))
    return f"1/{high}" if low == 1 and high in _DENOMINATORS else ""


def _day_and_month(text: str) -> list[int]:
    if re.fullmatch(r"[34][0-9]{4}", text):
        day = _EXCEL_EPOCH + timedelta(int(text))
        return [day.day, day.month]
    if found := _DATE_IN_FIGURES.fullmatch(text):
        return [int(part) for part in found.groups() if part]
    if found := _DATE_IN_WORDS.fullmatch(text):
        for month, start in enumerate(_MONTHS, 1):
            if re.match(start, found[2] or found[3]):
                return [int(found[1] or found[4]), month]
    return [0, 0]
