# A slot has `count` places (1 unless given), of which `required` must be filled (0 unless given).
# `takes` lists the kinds of gear that fit, and defaults to the slot's own name.
# What else fits a filled place: `split` different pieces, each at that fraction of its potency, or
# `layers`: thin (under one outer piece), light (among other light pieces) or any.
human:
  name: Human
  quirk: Two hands for weapons, and room for trinkets everywhere. Trousers may go on the head.
  slots:
    head: {required: 1, takes: [head, legs]}
    neck: {required: 1}
    shoulders: {required: 1, split: 2}
    chest: {required: 1, layers: thin}
    waist: {required: 1, takes: [waist, neck]}
    legs: {required: 1}
    hand: {required: 1, split: 2}
    finger: {required: 2, count: 8}
    feet: {required: 1, split: 2}
    eyes: {}
    ears: {}
    nose: {}
    lips: {}
    face: {}
    wrist: {count: 2, layers: light}
    ankle: {count: 2, layers: light}
    toe: {count: 10}
    grip: {count: 2, takes: [weapon]}

octopode:
  name: Octopode
  quirk: Eight tentacles that wear or hold anything but a helmet. Resists fire.
  element: Water
  resists: [Fire]
  slots:
    head: {required: 1}
    neck: {required: 1, takes: [neck, waist]}
    tentacle: {required: 8, count: 8, refuses: [head]}
    eyes: {}
    beak: {}
    face: {}

spider:
  name: Spider
  quirk: Eight legs that wear anything but a helmet. Holds no weapons, but has fangs and a stinger.
  element: Dark
  slots:
    head: {required: 1}
    neck: {required: 1}
    leg: {required: 8, count: 8, refuses: [head, weapon]}
    fangs: {}
    face: {}
    eyes: {}
  attacks:
    - {name: Fangs, icon: 🦷, damage: 1, traits: [big], effects: [{do: heal}], flavor_text: Just a nibble. To be polite.}
    - {name: Stinger, icon: 📌, damage: 2, traits: [big], flavor_text: Spiders don't have these. Nobody has dared to tell her.}

centaur:
  name: Centaur
  quirk: Two pairs of trousers, four shoes and any number of necklaces. Resists magic.
  element: Nature
  resists: [magic]
  slots:
    head: {required: 1, takes: [head, legs]}
    neck: {required: 1, layers: any}
    shoulders: {required: 1, split: 2}
    chest: {required: 1, layers: thin}
    waist: {required: 1, takes: [waist, neck]}
    legs: {required: 2, count: 2, horse: true}
    hand: {required: 1}
    finger: {required: 2, count: 8}
    feet: {required: 1, split: 4}
    eyes: {}
    ears: {}
    nose: {}
    lips: {}
    face: {}
    wrist: {count: 2, layers: light}
    ankle: {count: 2, layers: light}
    grip: {count: 2, takes: [weapon]}
