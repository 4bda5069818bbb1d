# A hit deals 1 more to a creature attuned to an element that it is strong against, and 1 less to one
# that it is weak against. Null is neither.
matchups:
  Earth: {strong: [Shock, Fire], weak: [Air, Nature]}
  Air: {strong: [Earth, Nature], weak: [Shock, Ice]}
  Fire: {strong: [Nature, Ice], weak: [Water, Earth]}
  Water: {strong: [Fire, Arcane], weak: [Nature, Shock]}
  Nature: {strong: [Water, Earth], weak: [Fire, Air]}
  Shock: {strong: [Water, Air], weak: [Earth, Dark]}
  Ice: {strong: [Air, Holy], weak: [Fire, Arcane]}
  Holy: {strong: [Dark], weak: [Ice]}
  Dark: {strong: [Shock, Arcane], weak: [Holy]}
  Arcane: {strong: [Ice], weak: [Water, Dark]}

combinations:
  Earth: {Air: Dust, Fire: Lava, Water: Mud, Nature: Compost, Shock: Magnet, Ice: Glacier, Holy: Monument,
          Dark: Grave, Arcane: Crystal}
  Air: {Fire: Smoke, Water: Drizzle, Nature: Pollen, Shock: Thunder, Ice: Blizzard, Holy: Choir,
        Dark: Miasma, Arcane: Mirage}
  Fire: {Water: Steam, Nature: Chilli, Shock: Plasma, Ice: Frostburn, Holy: Phoenix, Dark: Brimstone,
         Arcane: Firework}
  Water: {Nature: Soup, Shock: Eel, Ice: Slush, Holy: Baptism, Dark: Ink, Arcane: Potion}
  Nature: {Shock: Nettle, Ice: Mint, Holy: Mistletoe, Dark: Mould, Arcane: Fairy}
  Shock: {Ice: Aurora, Holy: Smite, Dark: Blackout, Arcane: Glitch}
  Ice: {Holy: Snow Angel, Dark: Black Ice, Arcane: Stasis}
  Holy: {Dark: Eclipse, Arcane: Miracle}
  Dark: {Arcane: Hex}
