"""Reading a question as ideas: without its small words, endings, typos or choice of synonym."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA

from enfilade.kit.names import fold

Idea = frozenset[str]
"""The terms that one word or phrase may stand for."""

WEAPON = "weapon:"

_SMALL_WORDS = """
    a about actually again all allowed also am an and any anyone anything are as at be because been
    being but by can cannot cant could did do does doesnt doing dont each else ever exactly explain
    for from get gets getting give gives go goes going got had happen happens has have having he her
    here him his how i if im in into is isnt it its ive just know let lets like many may me mean
    means might much must my need needed needs no not now of off ok on one only onto or our out
    please possible really remind rule rules s say says shall she should so some someone something
    still such take takes tell than that the their them then there these they this those to too
    up us use used uses using very want was way we were what whats when where whether which while
    who whose why will with wont work works would you your
"""
_SMALL = frozenset(_SMALL_WORDS.split())
_ENDING = re.compile(r"(?<=...)(?:ing|ed)$")
_LONGEST_PHRASE = 5
_SHORTEST_TYPO, _TWO_TYPOS = 5, 9


class Vocabulary:
    def __init__(
        self,
        synonyms: Mapping[str, Iterable[str]],
        weapons: Mapping[str, Iterable[str]],
        texts: Iterable[str],
    ) -> None:
        """Each weapon's names start with its usual one. `texts` give more words to spell by."""
        self._phrases: dict[tuple[str, ...], set[str]] = defaultdict(set)
        spelt = [*texts]
        for term, others in synonyms.items():
            for phrase in (term, *others):
                self._phrases[_stems(phrase)].add(" ".join(_stems(term)))
                spelt.append(phrase)
        self._weapons: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for key, (usual, *others) in weapons.items():
            # "Bren" also says what "magazine LMG" says.
            terms = set().union(*self._ideas(words(usual), {}))
            for name in (usual, key, *others):
                for stems in (_stems(name), (stem("".join(words(name))),)):
                    self._weapons[stems] |= {WEAPON + key, *terms}
                spelt.append(name)
        self._spellings = sorted({word for text in spelt for word in words(text)} - _SMALL)
        self._known = {*map(stem, self._spellings), *(p[0] for p in self._weapons if p)}

    def read(self, text: str) -> list[Idea]:
        return self._ideas([*map(self._respelt, words(text))], self._weapons)

    def _respelt(self, word: str) -> str:
        sound = word in _SMALL or stem(word) in self._known
        if sound or len(word) < _SHORTEST_TYPO or not word.isalpha():
            return word
        # A slip seldom falls on the first letter, and a different word often does.
        alike = [each for each in self._spellings if each[0] == word[0]]
        slips = 1 if len(word) < _TWO_TYPOS else 2
        best = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
        return best[0] if best else word

    def _ideas(self, said: list[str], weapons: Mapping[tuple[str, ...], set[str]]) -> list[Idea]:
        stems, ideas, at = [*map(stem, said)], [], 0
        while at < len(stems):
            for size in range(min(_LONGEST_PHRASE, len(stems) - at), 0, -1):
                phrase = tuple(stems[at : at + size])
                if terms := {*self._phrases.get(phrase, ()), *weapons.get(phrase, ())}:
                    break
            if terms or not (said[at] in _SMALL or said[at].isdigit()):
                ideas.append(frozenset(terms or phrase))
            at += size
        return list(dict.fromkeys(ideas))


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text).replace("'", ""))


def stem(word: str) -> str:
    """Enough that "fires", "fired" and "firing" meet, and "pin" and "pinned"."""
    word = re.sub(r"(?<=..)ie[sd]$", "y", word)
    word = re.sub(r"(?<=.[^s])s$", "", word)
    word = re.sub(r"(?<=...)e$", "", _ENDING.sub("", word))
    return re.sub(r"(?<=..)([a-z])\1$", r"\1", word)


def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(stem, words(text)))
