"""What players may see: names that give nothing away, and a kamicar dressed as a rocket carrier."""

import re
from collections.abc import Iterator

from kamicar_gui.model.vehicles import Design, TypedCarrier, Vehicle
from kamicar_gui.rules.car_wars.anatomy import Component
from kamicar_gui.rules.car_wars.build import (
    MAX_COUNT,
    SIDES,
    Accessories,
    Build,
    ComponentArmor,
    Mount,
    Unread,
    Weapons,
)
from kamicar_gui.rules.car_wars.parts import Accessory, Catalogue, Weapon

_GIVEAWAY = re.compile(
    r"kami|\bcharges?\b|bomb|blast|boom|explos|detonat|suicide|\bfuse\b|\bBP\b", re.IGNORECASE
)


def public_name(name: str, instead: str = "Unmarked") -> str:
    return instead if _GIVEAWAY.search(name) else name


def rocket_mounts(design: Design) -> tuple[Mount, ...]:
    """One heavy rocket for each space of charge, each on the side that has least on it."""
    load = {side: design.build.weapon_spaces(side) if design.build else 0 for side in SIDES[:4]}
    mounts = []
    for _ in range(design.payload.spaces):
        mounts.append(min(load, key=load.__getitem__))
        load[mounts[-1]] += 1
    return tuple(sorted(mounts, key=SIDES.index))


def _disguised_build(build: Build, mounts: tuple[Mount, ...], catalogue: Catalogue) -> Build:
    telling = (
        *(item.id for item in build.all(Unread) if _GIVEAWAY.search(item.text)),
        *(
            item.id
            for item in build.all(Accessories)
            if _GIVEAWAY.search(f"{item.accessory.name} {item.note}")
        ),
    )
    build = build.without_items(*telling).but(printed=build.printed)
    rocket, link = catalogue.named(Weapon, "heavy rocket"), catalogue.named(Accessory, "link")
    for start in range(0, len(mounts), MAX_COUNT):
        group = mounts[start : start + MAX_COUNT]
        build = build.with_items_added(
            Weapons(weapon=rocket, mounts=group, link=link if len(group) > 1 else None)
        )
    for cover in build.all(ComponentArmor):
        if cover.around == "charges":
            build = (
                build.with_item(cover.but(around=build.items[-1].id))
                if mounts
                else build.without_items(cover.id)
            )
    if mounts and not build.serving("trigger"):
        build = build.with_items_added(
            Accessories(accessory=catalogue.named(Accessory, "bumper trigger"), side="F")
        )
    return build


def disguised(vehicle: Vehicle, catalogue: Catalogue) -> Vehicle:
    """A typed vehicle cannot hold weapons, so its rockets come from `typed_rockets`."""
    carrier, mounts = vehicle.design.carrier, rocket_mounts(vehicle.design)
    if isinstance(carrier, TypedCarrier):
        design = Design(carrier.but(trigger_sides=carrier.trigger_sides or ("F",) * bool(mounts)))
    else:
        design = Design(_disguised_build(carrier, mounts, catalogue))
    return vehicle.with_design(design).but(name=public_name(vehicle.name))


def typed_rockets(design: Design, catalogue: Catalogue) -> Iterator[Component]:
    rocket = catalogue.named(Weapon, "heavy rocket")
    for number, mount in enumerate(() if design.build else rocket_mounts(design)):
        yield Component(f"rocket.{number}", rocket.name, "weapon", rocket.dp, mount)
