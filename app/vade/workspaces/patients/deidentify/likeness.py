"""Whether a word looks like a name, with nothing before it to say that it is one."""

import re

from vade.clinical.lists import ENGLISH, word_list
from vade.clinical.quantities.units import dose_units
from vade.workspaces.patients.deidentify.words import Word, Words
from vade.workspaces.patients.notes.wording import form

_ACTS = (
    r"(?-i:['’]s\b|,? \(?(?:aged? )?\d\d?\b(?![/.])"
    r"|,? (?:is|was|has|had|says|said|reports|came|attended"
    r"|presented|presents|lives|will|and (?:her|his)|<acts>)\b)"
)
_TITLE_CASE = re.compile(r"(?:Mc|Mac|De|Le|Di|[ODN]['’])?[^\W\d_a-z][^A-Z]+")
_DOSE = re.compile(rf"[ |]{{0,3}}\d+(?:\.\d+)? ?{dose_units(ENGLISH).pattern}")
_SPEAKS = re.compile(r" (?:says|said|attended|lives)\b")
_PARTICULARS = (
    r",? \(?(?:d\.?o\.?b\b|mrn\b|(?:bed|aged?) \d|hosp\w* n"
    r"|\d{1,3}(?:\.\d)? ?(?:kg|y|yo|yrs?|years?|months?|[mf]|<particulars>)\b)"
)
_GRADE = re.compile(r" (?:I{1,3}|IV)[A-Ca-c]\b")
_SCORE = re.compile(r" (?:of )?\d\d?(?:/15)?\b(?![/.-]\d| ?(?:[A-Z]|years?|months?|weeks?|days?))")
_POSSESSIVES = (" ", "'", "’", "' ", "’ ")


def acts(words: Words, word: Word) -> bool:
    """Whether what follows it is what follows a person's name."""
    return form(_ACTS, words.language).match(words.text, word.end) is not None


def has_particulars(words: Words, word: Word) -> bool:
    """As a patient's name has in a question or a handover."""
    return form(_PARTICULARS, words.language).match(words.text, word.end) is not None


def joins(words: Words, at: int) -> bool:
    """Whether a word may be of one name with the word before it."""
    gap = words[at].gap
    shortened = words[at - 1].is_initial or words[at - 1].written in ("St", "Md", "md", "Mohd")
    return gap in (" ", "\xa0") or (shortened and gap in (".", ". "))


def is_eponym(words: Words, at: int) -> bool:
    """So in "Murphy's sign", "Gustilo IIIA" and "Glasgow 8"; not so in "Mary's fever"."""
    word = words[at]
    scored = word.has("scale") and not words[at - 1].has("within", "lives")
    if word.has("eponymous") or (_SCORE if scored else _GRADE).match(words.text, word.end):
        return True
    if not word.has("name") and words[at + 1].written == "and" and words[at + 3].has("eponym"):
        return words[at + 2].capital  # "Hoehn and Yahr stage"
    for following in (words[at + 1], words[at + 2]):
        if following.gap not in _POSSESSIVES:
            return False
        if following.has("eponym"):
            return True
        if following.has("owned"):
            return words[at + 1].written != "s" or words[at].has("term")
        if following.written != "s" and not following.capital:
            return False
    return False


def looks_like_name(words: Words, at: int) -> bool:
    word, following = words[at], words[at + 1]
    if word.is_initial or word.has("dosed") or is_eponym(words, at):
        return False
    if not word.capital:
        return _is_small_name(words, at)
    if word.has("town") or _is_explained(words, word, following):
        return True
    # Two such words together are a name where either alone would not be.
    alike = following.capital and following.shouted == word.shouted and not following.is_initial
    turned = word.shouted and following.gap == ", " and len(following.written) > 3
    named = following.has("name") and not following.has("term")
    paired = (
        alike and (joins(words, at + 1) or turned) and (named or not words.is_common(following))
    )
    if word.has("term") and (word.shouted or not word.has("name")):
        return (
            paired
            and named
            and not (word.shouted or following.is_taken or words.is_inflected(word))
        )
    if word.has("name"):
        return _is_used_as_name(words, word, paired)
    if words.is_common(word) or len(word.written) < 3:
        return False
    unknown = not words.is_english(word) and _is_sayable(word)
    if word.shouted:
        return unknown and len(word.written) > (3 if paired else 6)
    if not _TITLE_CASE.fullmatch(word.written.partition("-")[0]):
        return False
    if unknown:
        return not _DOSE.match(words.text, word.end)
    # In "Total Cholesterol", the capital is that of a title.
    before = words[at - 1]
    titled = word.gap == " " and before.capital and words.is_common(before)
    return not titled and (paired or not word.opens or bool(_SPEAKS.match(words.text, word.end)))


def _is_small_name(words: Words, at: int) -> bool:
    """With no capital to go by: two names together, or a name before a person's particulars."""
    word, following = words[at], words[at + 1]
    if (
        word.is_taken
        or word.has("particle")
        or word.folded in word_list("stopwords", words.language)
    ):
        return False
    listed = word.has("name")
    plainly = listed and not (word.has("everyday") or words.is_inflected(word))
    if plainly and has_particulars(words, word):
        return True
    if (
        not joins(words, at + 1)
        or following.is_taken
        or following.folded in word_list("stopwords", words.language)
    ):
        return False
    described = has_particulars(words, following)
    if following.has("name"):
        surely = plainly or described or not words.is_inflected(following)
        return surely and (listed or words.is_unknown(word))
    if not (listed or described) or not words.is_unknown(following):
        return False
    return not _DOSE.match(words.text, following.end) and (listed or words.is_unknown(word))


def _is_explained(words: Words, word: Word, following: Word) -> bool:
    """So in "Whitfield, NP" and "Adaeze (daughter)"."""
    if word.is_taken or word.shouted:
        return False
    if following.has("credential"):
        return following.gap in (" ", ", ")
    return following.has("relative", "role") and following.gap == " (" and not words.is_common(word)


def _is_used_as_name(words: Words, word: Word, paired: bool) -> bool:
    """Whether a listed name is one here: "Frank has", not "Frank haematuria"."""
    if word.shouted and len(word.written) < 4:
        return paired
    everyday = word.is_taken or word.has("everyday", "street") or words.is_inflected(word)
    if not everyday or paired or acts(words, word):
        return True
    return not (word.opens or word.shouted)


def _is_sayable(word: Word) -> bool:
    """Whether it has the vowels of a name, and not the consonants of an abbreviation."""
    voiced = re.search("[aeiouy]", word.folded) and not re.search(
        "[^aeiouyhwlrnmz]{4}", word.folded
    )
    return bool(voiced) or not word.folded.isascii()
