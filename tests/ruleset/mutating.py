"""Random changes to JSON data."""

import copy

ODD = [
    None,
    True,
    0,
    1,
    2,
    -1,
    60,
    10**30,
    1.5,
    "",
    "~",
    "$x",
    "\x1b[2J",
    "é",
    [],
    {},
    [[]],
    [None],
]


def slots(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


def mutated(data, chance):
    data = copy.deepcopy(data)
    for _ in range(chance.choice([1, 1, 2, 3])):
        if not (places := list(slots(data))):
            break
        (holder, key), (donor, name) = chance.choice(places), chance.choice(places)
        match chance.choice(["drop", "odd", "borrow", "name", "graft", "wrap"]):
            case "drop":
                del holder[key]
            case "odd":
                holder[key] = copy.deepcopy(chance.choice(ODD))
            case "borrow":
                holder[key] = copy.deepcopy(donor[name])
            case "name":
                holder[key] = name
            case "graft" if isinstance(holder, dict):
                holder[str(name)] = copy.deepcopy(donor[name])
            case _:
                holder[key] = [holder[key]]
    return data
