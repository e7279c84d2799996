from dataclasses import asdict, dataclass, replace

from enfilade.kit.remembering import Remembers


@dataclass(frozen=True, slots=True)
class Squad(Remembers):
    men: int


def muster(squad, rules):
    return [squad.men, *rules]


def test_an_answer_is_kept_until_other_objects_are_given():
    squad, rules = Squad(9), ["old"]
    first = squad.remembered(muster, rules)
    assert squad.remembered(muster, rules) is first
    assert squad.remembered(muster, ["new"]) == [9, "new"]


def test_what_is_kept_is_no_part_of_the_value():
    squad, rules = Squad(9), []
    squad.remembered(muster, rules)
    assert squad == Squad(9)
    assert asdict(squad) == {"men": 9}
    assert replace(squad, men=8).remembered(muster, rules) == [8]
