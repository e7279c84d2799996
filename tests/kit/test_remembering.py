import weakref
from dataclasses import asdict, dataclass, replace

from enfilade.kit.remembering import ANSWERS_KEPT, Remembers, by_tables
from enfilade.kit.rulebook import Table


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


def test_a_copy_can_take_over_what_was_kept():
    squad, rules = Squad(9), []
    first = squad.remembered(muster, rules)
    assert replace(squad).remembering(squad).remembered(muster, rules) is first
    assert Squad(8).remembering(Squad(8)).remembered(muster, rules) == [8]


class Rifle(Table):
    dice: int


class Dice:
    def __init__(self, number):
        self.number = number


@by_tables(1)
def volley(weapon, men):
    return Dice(weapon.dice * men)


def test_a_rule_is_worked_out_once_for_each_table_and_case():
    usual, house = Rifle(dice=1), Rifle(dice=2)
    assert volley(usual, 6) is volley(usual, 6)
    assert [volley(*case).number for case in [(usual, 6), (house, 6), (usual, 5)]] == [6, 12, 5]


def test_a_new_table_at_an_old_ones_address_gets_its_own_answer():
    assert [volley(Rifle(dice=dice), 1).number for dice in range(50)] == list(range(50))


def test_answers_go_with_their_table_and_are_bounded():
    rifle = Rifle(dice=1)
    answers = weakref.WeakSet(volley(rifle, men) for men in range(3 * ANSWERS_KEPT))
    assert 0 < len(answers) <= ANSWERS_KEPT
    del rifle
    assert not answers
