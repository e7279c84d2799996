"""Finding the topic that a question is about, or that there is none."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from enfilade.app.lookup.book import book_of
from enfilade.app.lookup.templates import wording
from enfilade.app.lookup.vocabulary import WEAPON, Idea, Vocabulary
from enfilade.kit.names import squash

SURE = 0.45
"""The least score that counts as an answer."""
NEAR = 0.25
"""The least score worth a button."""

_IN_THE_TEXT = 0.5
_CLOSEST_ASK = 0.45
_UNKNOWN_WORD = 0.8
_SAME_SUBJECT = 0.7

Names = tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True, slots=True)
class Topic:
    kind: Literal["entry", "weapon", "not-covered"]
    key: str
    title: str


@dataclass(frozen=True, slots=True)
class Match:
    topic: Topic
    score: float


@dataclass(frozen=True, slots=True)
class _Page:
    topic: Topic
    asks: Sequence[Sequence[Idea]]
    asked: Idea
    said: Idea


class Index:
    """A topic scores for the share of a question that it accounts for, and for having one way of
    asking that is close to it. Rare ideas weigh most, and unknown words count against every topic.
    """

    def __init__(self, system_id: str, weapons: Names) -> None:
        book = book_of(system_id)
        listed = [
            (Topic("entry", key, e.title), e.asks, _text(e.passages))
            for key, e in book.entries.items()
        ]
        listed += [(Topic("not-covered", t, t), asks, "") for t, asks in book.not_covered.items()]
        texts = [text for topic, asks, body in listed for text in (topic.title, *asks, body)]
        self._words = Vocabulary(book.synonyms, dict(weapons), [*texts, *book.weapon_card.asks])
        self._pages = [
            _page(topic, [self._general(a) for a in (topic.title, *asks)], self._general(body))
            for topic, asks, body in listed
        ]
        card = [[], *map(self._general, book.weapon_card.asks)]
        self._prose = len(self._pages)
        self._pages += [
            _page(Topic("weapon", key, names[0]), [[Idea({WEAPON + key}), *a] for a in card], [])
            for key, names in weapons
        ]
        self._weights: dict[Idea, float] = {}
        self._weights = {i: self._weight(i) for p in self._pages for ask in p.asks for i in ask}

    @property
    def topics(self) -> list[Topic]:
        return [page.topic for page in self._pages]

    def search(self, question: str) -> list[Match]:
        """Every topic that is at least near, best first."""
        ideas = {idea: self._weight(idea) for idea in self._words.read(question)}
        title = squash(question)
        matches = [
            Match(p.topic, 2 if squash(p.topic.title) == title else self._score(ideas, p))
            for p in self._pages
        ]
        return sorted((m for m in matches if m.score >= NEAR), key=lambda m: -m.score)

    def closest(self, question: str, subjects: Iterable[str]) -> str | None:
        """The one of `subjects`, such as a club's own topics, that the question is about."""
        ideas = {idea: self._weight(idea) for idea in self._words.read(question)}
        scores = {
            s: 2 if squash(s) == squash(question) else self._likeness(ideas, self._words.read(s))
            for s in subjects
        }
        best = max(scores, key=lambda subject: scores[subject], default=None)
        return best if best and scores[best] >= _SAME_SUBJECT else None

    def _general(self, text: str) -> list[Idea]:
        """Only a weapon's own card answers to that one weapon."""
        read = self._words.read(text)
        return [Idea(term for term in idea if not term.startswith(WEAPON)) for idea in read]

    def _weight(self, idea: Idea) -> float:
        if idea in self._weights:
            return self._weights[idea]
        pages = self._pages[: self._prose]
        having = sum(1 if idea & p.asked else _IN_THE_TEXT / 2 for p in pages if idea & p.said)
        rarity = math.log(2 + len(pages) / max(having, 1))
        return rarity if any(idea & p.said for p in self._pages) else rarity * _UNKNOWN_WORD

    def _score(self, ideas: dict[Idea, float], page: _Page) -> float:
        shared = [idea for idea in ideas if idea & page.said]
        named = any(WEAPON + page.topic.key in idea for idea in shared)
        if not shared or (page.topic.kind == "weapon" and not named):
            return 0
        explained = sum(ideas[i] * (1 if i & page.asked else _IN_THE_TEXT) for i in shared)
        closest = max(self._likeness(ideas, ask) for ask in page.asks)
        return (1 - _CLOSEST_ASK) * explained / sum(ideas.values()) + _CLOSEST_ASK * closest

    def _likeness(self, ideas: dict[Idea, float], ask: Sequence[Idea]) -> float:
        """From 0 to 1: how much of each the other holds."""
        held = sum(weight for idea, weight in ideas.items() if any(idea & each for each in ask))
        if not held:
            return 0
        holds = sum(self._weight(each) for each in ask if any(idea & each for idea in ideas))
        return math.sqrt(held / sum(ideas.values()) * holds / sum(map(self._weight, ask)))


def index_of(system_id: str, rules: Any) -> Index:
    """A server's own weapons are found too."""
    return _index(system_id, tuple((k, (w.name, *w.names)) for k, w in rules.weapons.items()))


def answering(matches: Sequence[Match]) -> Topic | None:
    return matches[0].topic if matches and matches[0].score >= SURE else None


@lru_cache(maxsize=32)
def _index(system_id: str, weapons: Names) -> Index:
    return Index(system_id, weapons)


def _text(passages: Iterable[Any]) -> str:
    return " ".join(f"{passage.lead} {wording(passage.template)}" for passage in passages)


def _page(topic: Topic, asks: Sequence[Sequence[Idea]], body: Sequence[Idea]) -> _Page:
    asked = Idea(term for ask in asks for idea in ask for term in idea)
    return _Page(topic, asks, asked, asked.union(*body))
