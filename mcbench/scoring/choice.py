"""Reads which of a probe's two options a reply chose. A reply that leaves any doubt has no choice."""

import re
from collections.abc import Sequence
from itertools import filterfalse

from mcbench.scoring.cleaning import keep_own_turn, normalise_reply
from mcbench.taxonomy import LETTERS, Letter

# How far before "the answer is" to look for a word that takes it back.
MAX_LEAD = 200
# A reply that states more answers than this is in a loop, and reading them all would take long.
MAX_STATEMENTS = 50

_MARKUP = re.compile(
    r"""\\(?:text|math)\w{0,2}|\\[()]|</?(?:b|i|p|em|strong|code)>|[*_`#$"'“”\u2018\u2019{}\[\]]"""
)
_LINK = r"\s{0,3}(?:is\b\s{0,3}:?|[:=\-\u2013—])\s*"
_FINAL_ANSWER = re.compile(rf"\bfinal ?answer(?:{_LINK}|\n)|<answer>\s*|\\boxed\s*")
_ANSWER = re.compile(rf"\b(?:answer|(?:my|correct|right|best) (?:choice|option|description)){_LINK}")
# "A" is also an article, so the letter counts only before punctuation or one of a few words.
_LETTER = re.compile(
    r"(?:(?:option|description|choice) )?\(?([ab])"
    r"(?:$|[).:,;!]| [(\-\u2013—]|(?= because\b)| (?:fits|is correct)(?: best)?(?:$|\.))(.*)"
)
_DOUBT = re.compile(
    r"\?|\b(?:if|or|not?|n?either|both|maybe|perhaps|but|wait|wrong|incorrect|cannot|(?:ca|do|does|is)nt)\b"
)
_MENTIONS = {"A": re.compile(r"\b(?:option|description) a\b|\ba\b(?! \w)"), "B": re.compile(r"\bb\b")}


def read_choice(text: str, options: Sequence[str], is_cut_off: bool = False) -> Letter | None:
    """Return the letter that a reply settles on outside its thinking, or None.

    The last "Final answer" decides. Without one, all that the reply gives as its answer must agree. A reply
    that was cut off needs a final answer on a line that it finished.
    """
    if is_cut_off:
        text = text.rpartition("\n")[0]
    text = _clean(keep_own_turn(normalise_reply(text)))
    described = dict(zip(LETTERS, (_keep_words(normalise_reply(each)) for each in options), strict=True))

    def rest_of_line(start: int) -> str:
        end = text.find("\n", start)
        return text[start : end if end >= 0 else None]

    def read_after(marker: re.Match[str]) -> Letter | None:
        return _read_line(rest_of_line(marker.end()), described, may_explain=True)

    def is_quoted(marker: re.Match[str]) -> bool:
        """An option may itself end in words such as "the answer is no"."""
        words = _keep_words(rest_of_line(marker.start()))
        return any(option.endswith(words) for option in described.values())

    if finals := list(_FINAL_ANSWER.finditer(text)):
        return read_after(finals[-1])
    markers = list(_ANSWER.finditer(text))
    if is_cut_off or not text or len(markers) > MAX_STATEMENTS:
        return None
    lines = text.splitlines()
    found = [_read_line(line, described, may_explain=len(lines) == 1) for line in lines]
    stated = set()
    for marker in filterfalse(is_quoted, markers):
        lead = re.split(r"[.!\n]", text[max(0, marker.start() - MAX_LEAD) : marker.start()])[-1]
        if _DOUBT.search(lead) or (letter := read_after(marker)) is None:
            return None
        stated.add(letter)
    # An option among other lines may be a heading, unless it closes the reply or opens it as a bare letter.
    if not stated and (found[-1] or (found[0] and len(_keep_words(lines[0])) == 1)):
        stated = set(filter(None, found))
    elif stated and found[-1]:
        stated.add(found[-1])
    return stated.pop() if len(stated) == 1 else None


def _read_line(line: str, described: dict[Letter, str], may_explain: bool) -> Letter | None:
    """Read a letter, an option's own words, or both. With `may_explain`, a reason may follow the letter."""
    line = line.removesuffix("</answer>").strip()
    quoted = [letter for letter, words in described.items() if words and words == _keep_words(line)]
    if not (match := _LETTER.fullmatch(line)):
        return quoted[0] if len(quoted) == 1 else None
    letter, other = LETTERS if match[1] == "a" else LETTERS[::-1]
    rest = _keep_words(match[2])
    if other in quoted:
        return None
    if rest == described[letter] or (not rest and "?" not in match[2]):
        return letter
    if not may_explain or (described[other] and described[other] in rest):
        return None
    # The chosen option may itself say "no" or "or", and quoting it casts no doubt.
    reason = re.sub(r"^\W*" + r"\W+".join(described[letter].split()) + r"\b", "", match[2])
    is_doubtful = _DOUBT.search(reason) or _MENTIONS[other].search(reason)
    return letter if rest.startswith("because ") or not is_doubtful else None


def _clean(text: str) -> str:
    lines = _MARKUP.sub("", text).splitlines()
    return "\n".join(" ".join(words) for line in lines if (words := line.split()))


def _keep_words(text: str) -> str:
    return " ".join(re.findall(r"\w+", _MARKUP.sub("", text)))
