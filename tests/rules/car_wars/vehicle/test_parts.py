from fractions import Fraction as F

import pytest

from kamicar_gui.formats.part_fields import field_names, field_text, with_field
from kamicar_gui.formats.parts_pack import built_in
from kamicar_gui.model.garage import own_parts
from kamicar_gui.rules import InputError
from kamicar_gui.rules.car_wars.vehicle.parts import (
    Accessory,
    Ammunition,
    Armor,
    Body,
    Catalogue,
    HandWeapon,
    Tire,
    Weapon,
)
from kamicar_gui.rules.car_wars.vehicle.weapon_dice import WeaponDice


def tire(name, key=""):
    return Tire(key=key, name=name, cost=F(1), weight=F(1), dp=1)


def test_every_built_in_part_has_a_key():
    assert [part.name for part in built_in().parts if not part.key] == []


@pytest.mark.parametrize("entry", [tire("SOLID"), tire("Vollgummi", "solid"), tire("solid", "mine")])
def test_a_part_overrides_by_key_or_by_name_and_the_key_stays(entry):
    catalogue = built_in().with_parts([entry])
    assert len(catalogue.parts) == len(built_in().parts)
    assert catalogue.part(Tire, "solid") == entry.but(key="solid")


@pytest.mark.parametrize(
    ("key", "ends", "sides"),
    [("van", -1, 0), ("compact", -2, -1), ("subcompact", -2, -1), ("light_cycle", -3, -2), ("light_trike", -3, -2),
     ("medium_trike", -2, -1), ("heavy_trike", -1, -1), ("x_heavy_trike", -1, 0)],
)  # fmt: skip
def test_the_modifiers_to_hit_a_body(key, ends, sides):
    body = built_in().part(Body, key)
    assert (body.to_hit_modifier(from_side=False), body.to_hit_modifier(from_side=True)) == (ends, sides)


def test_the_facts_that_gunfire_needs():
    catalogue = built_in()
    pod = catalogue.part(Weapon, "multi_fire_rocket_pod")
    assert (pod.damage, pod.rockets_per_shot, pod.burst) == (WeaponDice(1), 6, True)
    assert sorted(weapon.range_inches for weapon in catalogue.of(Weapon) if weapon.range_inches) == [
        5,
        10,
        15,
    ]
    assert [part.to_hit_bonus for part in catalogue.of(Accessory) if part.to_hit_bonus] == [1, 2, 1, 2, 3]
    assert [part.name for part in catalogue.of(Armor) if part.laser_reflective] == [
        "laser-reflective",
        "LRFP",
        "LR metal",
    ]


def test_every_field_reads_back_as_shown_and_a_blank_is_taken_or_refused():
    for part in built_in().parts:
        for name in field_names(part):
            assert with_field(part, name, field_text(part, name)) == part
            try:
                cleared = with_field(part, name, "")
            except InputError:
                continue
            assert field_text(cleared, name) == ""


@pytest.mark.parametrize(
    ("typed", "shown"), [("3d", "3d6"), ("1D6 − 2", "1d-2"), ("d+1", "1d+1"), ("2 hits", "2 hits")]
)
def test_damage_as_typed(typed, shown):
    assert field_text(with_field(built_in().part(Weapon, "laser"), "damage", typed), "damage") == shown


@pytest.mark.parametrize("typed", ["3", "1d10", "0d", "101d", "a lot"])
def test_what_is_not_damage_is_refused(typed):
    with pytest.raises(InputError, match="damage"):
        with_field(built_in().part(Weapon, "laser"), "damage", typed)


def test_renaming_a_built_in_part_makes_a_new_one_unless_the_name_is_taken():
    solid = built_in().part(Tire, "solid")
    pack = own_parts.with_part_changed(Catalogue(), built_in(), solid, solid.but(name="brick"))
    assert pack.parts == (solid.but(key="", name="brick"),)
    with pytest.raises(InputError, match="already a tire called Standard"):
        own_parts.with_part_changed(pack, built_in(), solid, solid.but(name="Standard"))


def test_an_oversized_vehicle_is_no_harder_to_hit_end_on():
    oversized = ("ten-wheeler", "carrier", "bus", "tractor", "semi-trailer")
    bodies = [body for body in built_in().of(Body) if body.kind in oversized]
    assert {body.to_hit_modifier(from_side=False) for body in bodies} == {0}


def test_a_weapons_ammunition_is_all_that_suits_it_by_key_or_name_in_the_catalogues_order():
    load = built_in().of(Ammunition)[0]
    gun = next(weapon for weapon in built_in().of(Weapon) if load.suits(weapon))
    mine = [
        load.but(key="", name="first", weapon=gun.name.upper()),
        load.but(key="", name="last", weapon=gun.key),
    ]
    catalogue = built_in().with_parts(mine)
    assert catalogue.ammunition(gun)[-2:] == mine
    for weapon in (*catalogue.of(Weapon), *catalogue.of(HandWeapon)):
        assert catalogue.ammunition(weapon) == [
            part for part in catalogue.of(Ammunition) if part.suits(weapon)
        ]
