"""The game's own names for things, keyed by their ids in the views and the YAML files.

A code is its prefix and the id, so the pages word an id with no help from a view.
"""

from masquerade_host.language.messages import Reason, phrase


def by_id(prefix: str, *phrases: Reason) -> dict[str, Reason]:
    return {each.code.removeprefix(prefix): each for each in phrases}


SPECIES = by_id(
    "gd_species_",
    phrase("gd_species_human", "Human"),
    phrase("gd_species_octopode", "Octopode"),
    phrase("gd_species_spider", "Spider"),
    phrase("gd_species_centaur", "Centaur"),
)
QUIRKS = by_id(
    "gd_quirk_",
    phrase(
        "gd_quirk_human",
        "Two hands for weapons, and room for trinkets everywhere. Trousers may go on the head.",
    ),
    phrase("gd_quirk_octopode", "Eight tentacles that wear or hold anything but a helmet. Resists fire."),
    phrase(
        "gd_quirk_spider",
        "Eight legs that wear anything but a helmet. Holds no weapons, but has fangs and a stinger.",
    ),
    phrase(
        "gd_quirk_centaur", "Two pairs of trousers, four shoes and any number of necklaces. Resists magic."
    ),
)
THEMES = by_id(
    "gd_theme_",
    # Translators: each gd_theme is a style of deck, on a button; 10 letters at most.
    phrase("gd_theme_classic", "Classic"),
    phrase("gd_theme_warrior", "Warrior"),
    phrase("gd_theme_mage", "Mage"),
    phrase("gd_theme_rogue", "Rogue"),
)
ABOUT_THEMES = by_id(
    "gd_about_",
    phrase("gd_about_classic", "The species' own tricks. Best for a first game."),
    phrase("gd_about_warrior", "Hit things with other things."),
    phrase("gd_about_mage", "Spells, which go straight through armour."),
    phrase("gd_about_rogue", "Undress them, rob them, then point and laugh."),
)
_RARITIES = by_id(
    "gd_rarity_",
    # Translators: each gd_rarity says how rare a card is.
    phrase("gd_rarity_common", "Common"),
    phrase("gd_rarity_uncommon", "Uncommon"),
    phrase("gd_rarity_rare", "Rare"),
    phrase("gd_rarity_epic", "Epic"),
    phrase("gd_rarity_legendary", "Legendary"),
)
SLOTS = by_id(
    "gd_slot_",
    # Translators: each gd_slot is a place on the body where gear is worn. It stands alone or in a list.
    phrase("gd_slot_head", "head"),
    phrase("gd_slot_eyes", "eyes"),
    phrase("gd_slot_ears", "ears"),
    phrase("gd_slot_nose", "nose"),
    phrase("gd_slot_lips", "lips"),
    phrase("gd_slot_face", "face"),
    phrase("gd_slot_beak", "beak"),
    phrase("gd_slot_fangs", "fangs"),
    phrase("gd_slot_neck", "neck"),
    phrase("gd_slot_shoulders", "shoulders"),
    phrase("gd_slot_chest", "chest"),
    phrase("gd_slot_waist", "waist"),
    # Translators: where trousers go.
    phrase("gd_slot_legs", "legs"),
    phrase("gd_slot_wrist", "wrist"),
    # Translators: the slot for gloves.
    phrase("gd_slot_hand", "hands"),
    phrase("gd_slot_finger", "finger"),
    phrase("gd_slot_feet", "feet"),
    phrase("gd_slot_ankle", "ankle"),
    phrase("gd_slot_toe", "toe"),
    phrase("gd_slot_tentacle", "tentacle"),
    # Translators: one of a spider's eight.
    phrase("gd_slot_leg", "leg"),
    # Translators: the slot that holds a weapon.
    phrase("gd_slot_grip", "weapon hand"),
)
# By a card's category.
KINDS = by_id(
    "gd_kind_",
    # Translators: each gd_kind is a kind of card. It stands alone, or after a colon.
    phrase("gd_kind_head", "head gear"),
    phrase("gd_kind_eyes", "eyes gear"),
    phrase("gd_kind_ears", "ears gear"),
    phrase("gd_kind_nose", "nose gear"),
    phrase("gd_kind_lips", "lips gear"),
    phrase("gd_kind_face", "face gear"),
    phrase("gd_kind_beak", "beak gear"),
    phrase("gd_kind_fangs", "fangs gear"),
    phrase("gd_kind_neck", "neck gear"),
    phrase("gd_kind_shoulders", "shoulders gear"),
    phrase("gd_kind_chest", "chest gear"),
    phrase("gd_kind_waist", "waist gear"),
    # Translators: trousers and the like.
    phrase("gd_kind_legs", "legs gear"),
    phrase("gd_kind_wrist", "wrist gear"),
    phrase("gd_kind_hand", "hand gear"),
    phrase("gd_kind_finger", "finger gear"),
    phrase("gd_kind_feet", "feet gear"),
    phrase("gd_kind_ankle", "ankle gear"),
    phrase("gd_kind_toe", "toe gear"),
    phrase("gd_kind_tentacle", "tentacle gear"),
    # Translators: for one of a spider's eight legs.
    phrase("gd_kind_leg", "leg gear"),
    phrase("gd_kind_utility", "utility spell"),
    phrase("gd_kind_attack", "attack"),
    phrase("gd_kind_spell", "spell"),
    phrase("gd_kind_ability", "ability"),
    phrase("gd_kind_weapon", "weapon"),
    phrase("gd_kind_chaos", "chaos"),
)
_ELEMENTS = by_id(
    "gd_element_",
    # Translators: no element at all.
    phrase("gd_element_null", "Null"),
    phrase("gd_element_earth", "Earth"),
    phrase("gd_element_air", "Air"),
    phrase("gd_element_fire", "Fire"),
    phrase("gd_element_water", "Water"),
    phrase("gd_element_nature", "Nature"),
    # Translators: electricity.
    phrase("gd_element_shock", "Shock"),
    phrase("gd_element_ice", "Ice"),
    phrase("gd_element_holy", "Holy"),
    phrase("gd_element_dark", "Dark"),
    phrase("gd_element_arcane", "Arcane"),
    # Translators: the element that Earth and Air make.
    phrase("gd_element_dust", "Dust"),
    # Translators: the element that Earth and Fire make.
    phrase("gd_element_lava", "Lava"),
    # Translators: the element that Earth and Water make.
    phrase("gd_element_mud", "Mud"),
    # Translators: the element that Earth and Nature make.
    phrase("gd_element_compost", "Compost"),
    # Translators: the element that Earth and Shock make.
    phrase("gd_element_magnet", "Magnet"),
    # Translators: the element that Earth and Ice make.
    phrase("gd_element_glacier", "Glacier"),
    # Translators: the element that Earth and Holy make.
    phrase("gd_element_monument", "Monument"),
    # Translators: the element that Earth and Dark make.
    phrase("gd_element_grave", "Grave"),
    # Translators: the element that Earth and Arcane make.
    phrase("gd_element_crystal", "Crystal"),
    # Translators: the element that Air and Fire make.
    phrase("gd_element_smoke", "Smoke"),
    # Translators: the element that Air and Water make.
    phrase("gd_element_drizzle", "Drizzle"),
    # Translators: the element that Air and Nature make.
    phrase("gd_element_pollen", "Pollen"),
    # Translators: the element that Air and Shock make.
    phrase("gd_element_thunder", "Thunder"),
    # Translators: the element that Air and Ice make.
    phrase("gd_element_blizzard", "Blizzard"),
    # Translators: the element that Air and Holy make.
    phrase("gd_element_choir", "Choir"),
    # Translators: the element that Air and Dark make.
    phrase("gd_element_miasma", "Miasma"),
    # Translators: the element that Air and Arcane make.
    phrase("gd_element_mirage", "Mirage"),
    # Translators: the element that Fire and Water make.
    phrase("gd_element_steam", "Steam"),
    # Translators: the element that Fire and Nature make.
    phrase("gd_element_chilli", "Chilli"),
    # Translators: the element that Fire and Shock make.
    phrase("gd_element_plasma", "Plasma"),
    # Translators: the element that Fire and Ice make.
    phrase("gd_element_frostburn", "Frostburn"),
    # Translators: the element that Fire and Holy make.
    phrase("gd_element_phoenix", "Phoenix"),
    # Translators: the element that Fire and Dark make.
    phrase("gd_element_brimstone", "Brimstone"),
    # Translators: the element that Fire and Arcane make.
    phrase("gd_element_firework", "Firework"),
    # Translators: the element that Water and Nature make.
    phrase("gd_element_soup", "Soup"),
    # Translators: the element that Water and Shock make.
    phrase("gd_element_eel", "Eel"),
    # Translators: the element that Water and Ice make.
    phrase("gd_element_slush", "Slush"),
    # Translators: the element that Water and Holy make.
    phrase("gd_element_baptism", "Baptism"),
    # Translators: the element that Water and Dark make.
    phrase("gd_element_ink", "Ink"),
    # Translators: the element that Water and Arcane make.
    phrase("gd_element_potion", "Potion"),
    # Translators: the element that Nature and Shock make.
    phrase("gd_element_nettle", "Nettle"),
    # Translators: the element that Nature and Ice make.
    phrase("gd_element_mint", "Mint"),
    # Translators: the element that Nature and Holy make.
    phrase("gd_element_mistletoe", "Mistletoe"),
    # Translators: the element that Nature and Dark make.
    phrase("gd_element_mould", "Mould"),
    # Translators: the element that Nature and Arcane make.
    phrase("gd_element_fairy", "Fairy"),
    # Translators: the element that Shock and Ice make.
    phrase("gd_element_aurora", "Aurora"),
    # Translators: the element that Shock and Holy make.
    phrase("gd_element_smite", "Smite"),
    # Translators: the element that Shock and Dark make.
    phrase("gd_element_blackout", "Blackout"),
    # Translators: the element that Shock and Arcane make.
    phrase("gd_element_glitch", "Glitch"),
    # Translators: the element that Ice and Holy make.
    phrase("gd_element_snow_angel", "Snow Angel"),
    # Translators: the element that Ice and Dark make.
    phrase("gd_element_black_ice", "Black Ice"),
    # Translators: the element that Ice and Arcane make.
    phrase("gd_element_stasis", "Stasis"),
    # Translators: the element that Holy and Dark make.
    phrase("gd_element_eclipse", "Eclipse"),
    # Translators: the element that Holy and Arcane make.
    phrase("gd_element_miracle", "Miracle"),
    # Translators: the element that Dark and Arcane make.
    phrase("gd_element_hex", "Hex"),
)
# These go by their English names, which their codes have in snake case.
RARITIES = {each.text: each for each in _RARITIES.values()}
ELEMENTS = {each.text: each for each in _ELEMENTS.values()}
