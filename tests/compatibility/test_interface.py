from tests.compatibility import pins


def missing(section, today):
    return {
        name: gone
        for name, values in pins.pinned()[section].items()
        if (gone := set(values) - set(today[name]) if name in today else "all of it")
    }


def test_no_command_or_option_is_removed_or_moved():
    today = pins.options()
    for name, options in pins.pinned()["options"].items():
        assert today[name][: len(options)] == options, name


def test_no_flag_rule_force_or_action_is_removed():
    assert missing("names", pins.names()) == {}


async def test_no_json_field_is_removed(table):
    assert missing("json", await pins.json_fields(table)) == {}
