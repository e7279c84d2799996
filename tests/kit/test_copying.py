import dataclasses
from dataclasses import dataclass, field

import pytest

from enfilade.kit.copying import replace
from enfilade.systems.coc.state import Unit


@dataclass
class Lone:
    name: str


@dataclass
class Named:
    name: str
    side: int
    men: int = field(kw_only=True)


@dataclass
class Derived:
    name: str
    side: int
    letter: str = field(init=False)

    def __post_init__(self):
        self.letter = self.name[0]


VALUES = [Unit("B1", 1, 2, "Able", "A", he=4), Lone("A"), Named("A", 1, men=3), Derived("A", 1)]


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_it_does_what_the_standard_library_does(value):
    assert replace(value, name="Baker") == dataclasses.replace(value, name="Baker") != value
    with pytest.raises(TypeError, match="nmae"):
        replace(value, nmae="Baker")
