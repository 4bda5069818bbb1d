# The core set. A card with no action_text has its rules worded from its effects.
# docs/card-packs.md describes the format.

equipment:
  - head:
    - Colander of Command:
        rarity: Common
        icon: 🥘
        effects: [{do: armour}]
        flavor_text: Strains pasta, friendships and the neck.
    - Traffic Cone:
        rarity: Common
        icon: 🚧
        effects: [{do: shield, amount: 3}]
        flavor_text: Nobody remembers how it got there. Nobody ever does.
    - Tea Cosy:
        rarity: Common
        icon: 🍵
        effects: [{do: heal, amount: 3}]
        flavor_text: Your ears go through the holes for the handle and the spout.
    - Tinfoil Hat:
        rarity: Uncommon
        icon: 📡
        elements: [Shock]
        effects: [{do: resist, what: magic}]
        flavor_text: The wizards don't want you to know that it works.
    - Diving Helmet:
        rarity: Rare
        icon: ⚓️
        elements: [Water]
        effects: [{do: armour, amount: 2}, {do: cover, what: neck}]
        flavor_text: Do up your tie first. There is no going back in.
    - Live Goose:
        rarity: Rare
        icon: 🦆
        effects: [{do: thorns}]
        flavor_text: It is not a hat. It has simply decided to be up there.
    - Wig of Unusual Height:
        rarity: Uncommon
        icon: 👸
        effects: [{do: dazzle, amount: 2}, {do: damage}]
        flavor_text: Contains a small ship, two mice and the previous owner.
    - The Paper Crown:
        rarity: Legendary
        icon: 👑
        traits: [sticky]
        effects: [{do: armour}, {do: dazzle, amount: 2}]
        flavor_text: Pulled from a cracker by the one true king.
  - eyes:
    - Second Monocle:
        rarity: Common
        icon: 🧐
        slots: [face]
        effects: [{do: power, what: spell}]
        flavor_text: Worn with the first, it is legally spectacles.
    - Googly Eyes:
        rarity: Common
        icon: 👀
        effects: [{do: draw, what: combat}, {do: heal, amount: 2}]
        flavor_text: You can see the future. It is wobbling.
  - ears:
    - Chandelier Earrings:
        rarity: Uncommon
        icon: 💡
        effects: [{do: dazzle}, {do: damage}]
        flavor_text: Actual chandeliers. The ballroom is now very dark.
  - nose:
    - Honking Nose:
        rarity: Common
        icon: 🔴
        slots: [beak]
        effects: [{do: stun}]
        flavor_text: No one has ever finished a speech after the honk.
  - lips:
    - Poisoned Lipstick:
        rarity: Uncommon
        icon: 💋
        slots: [beak, fangs]
        effects: [{do: damage, amount: 2}]
        flavor_text: Apply generously. Do not lick lips. Oh dear.
  - face:
    - Suspicious Moustache:
        rarity: Common
        icon: 🕵️
        effects: [{do: shield, amount: 4}]
        flavor_text: You must be thinking of some other octopus.
  - beak:
    - Beak Glitter:
        rarity: Common
        icon: ✨️
        effects: [{do: dazzle}, {do: damage}]
        flavor_text: It will still be turning up in the carpet in nine years.
  - fangs:
    - Dental Braces:
        rarity: Rare
        icon: 😬
        elements: [Shock]
        effects: [{do: power, what: weapon}]
        flavor_text: Eighteen more months, and then the world will pay.
  - neck:
    - Cravat of Contempt:
        rarity: Common
        icon: 🎩
        effects: [{do: dazzle}, {do: shield, amount: 2}]
        flavor_text: It sneers so that you don't have to.
    - Cone of Shame:
        rarity: Common
        icon: 🐶
        effects: [{do: armour}]
        flavor_text: For your own good. You know what you did.
    - Garlic Garland:
        rarity: Common
        icon: 🌿
        elements: [Holy]
        effects: [{do: resist, what: Dark}, {do: heal, amount: 2}]
        flavor_text: Repels vampires, and everybody else, to be safe.
    - Endless Scarf:
        rarity: Common
        icon: 🧣
        slots: [shoulders]
        effects: [{do: heal, amount: 3}]
        flavor_text: Grandmother is still knitting the other end.
    - Spinning Bow Tie:
        rarity: Uncommon
        icon: 🎀
        elements: [Air]
        effects: [{do: damage, amount: 2}]
        flavor_text: Formal at rest. Lethal at four thousand revolutions.
    - Somebody Else's Medal:
        rarity: Common
        icon: 🏅
        effects: [{do: shield, amount: 3}]
        flavor_text: For valour, it says, in the under-nines backstroke.
  - shoulders:
    - Dramatic Cape:
        rarity: Common
        icon: 🧛
        effects: [{do: dazzle, amount: 2}, {do: damage}]
        flavor_text: Comes with a small man who flaps it.
    - Judgemental Parrot:
        rarity: Uncommon
        icon: 🦜
        effects: [{do: discard}]
        flavor_text: 'It knows one word, and the word is "really?"'
    - Power Shoulders:
        rarity: Uncommon
        icon: 💼
        effects: [{do: armour, amount: 2}, {do: needs, what: chest}]
        flavor_text: You now go through doors sideways, and in charge.
    - Chip on the Shoulder:
        rarity: Common
        icon: 🍟
        effects: [{do: damage, amount: 2}]
        flavor_text: Salty.
    - Rented Angel Wings:
        rarity: Common
        icon: 👼
        elements: [Holy]
        effects: [{do: heal, amount: 3}]
        flavor_text: Due back on Monday, with the halo you lost.
  - chest:
    - String Vest:
        rarity: Common
        icon: 🥅
        traits: [thin]
        effects: [{do: heal, amount: 3}]
        flavor_text: Ninety per cent holes, and all of them confident.
    - Thermal Underthings:
        rarity: Common
        icon: 🌡️
        traits: [thin]
        effects: [{do: resist, what: Ice}, {do: shield, amount: 3}]
        flavor_text: Your mother was right, and she must never find out.
    - Sculpted Breastplate:
        rarity: Rare
        icon: 💪
        effects: [{do: armour, amount: 2}, {do: cover, what: chest}]
        flavor_text: The abdominals are sold separately from the effort.
    - Festive Jumper:
        rarity: Common
        icon: 🎄
        effects: [{do: dazzle}, {do: damage}]
        flavor_text: The reindeer's nose lights up. So does the rash.
    - Barrel with Braces:
        rarity: Common
        icon: 🛢️
        effects: [{do: armour}]
        flavor_text: The official uniform of having had a bad night at cards.
    - The Emperor's New Suit:
        rarity: Legendary
        icon: 🤴
        traits: [thin, sticky]
        effects: [{do: dazzle, amount: 3}]
        flavor_text: Only the very clever can see it. Lovely, isn't it?
  - waist:
    - Cummerbund of Holding:
        rarity: Uncommon
        icon: 🎁
        effects: [{do: hand_size}]
        flavor_text: Holds in two dinners and a small dimension.
    - Inflatable Flamingo:
        rarity: Common
        icon: 🐦
        elements: [Water]
        effects: [{do: shield, amount: 4}]
        flavor_text: 'Dress code: black tie. It is wearing one.'
    - Championship Belt:
        rarity: Uncommon
        icon: 🏆
        effects: [{do: power, what: attack}, {do: needs, what: legs}]
        flavor_text: Undefeated at holding up trousers.
    - Battle Tutu:
        rarity: Common
        icon: 💃
        effects: [{do: dazzle}, {do: damage}]
        flavor_text: Forty layers of tulle, each angrier than the last.
    - Bum Bag of Destiny:
        rarity: Common
        icon: 👝
        effects: [{do: draw, what: combat}]
        flavor_text: The prophecy did not say that it would look good.
  - legs:
    - Smarty Pants:
        rarity: Common
        icon: 🎓
        effects: [{do: draw, what: equipment}, {do: heal, amount: 2}]
        flavor_text: They have already read this card, and found a typo.
    - Liar's Trousers:
        rarity: Uncommon
        icon: 🔥
        elements: [Fire]
        effects: [{do: infuse, what: Fire}, {do: damage}]
        flavor_text: '"They''re not on fire," you say, making it worse.'
    - Fancy Pants:
        rarity: Common
        icon: 👖
        effects: [{do: dazzle}, {do: damage}]
        flavor_text: They have their own butler, who lives in the pocket.
    - Squeaky Leathers:
        rarity: Common
        icon: 🐁
        effects: [{do: armour}]
        flavor_text: Stealth is no longer among your options.
    - Kilt in a High Wind:
        rarity: Common
        icon: 🌬️
        elements: [Air]
        effects: [{do: stun}]
        flavor_text: Nobody can concentrate.
    - Pantomime Horse Rear:
        rarity: Common
        icon: 🐴
        traits: [horse]
        effects: [{do: armour}, {do: heal, amount: 2}]
        flavor_text: At last, a role that you were born for.
    - Jousting Duvet:
        rarity: Uncommon
        icon: 🛏️
        traits: [horse]
        effects: [{do: armour, amount: 2}]
        flavor_text: Thirteen tog. Turns a lance and encourages a nap.
  - wrist:
    - Frenemy Bracelet:
        rarity: Common
        icon: 📿
        traits: [light]
        slots: [ankle]
        effects: [{do: damage}, {do: extra_equip}]
        flavor_text: Woven by hand, with a grudge in every knot.
    - Wrist Sundial:
        rarity: Common
        icon: ⌚️
        traits: [light]
        effects: [{do: heal}, {do: extra_equip}]
        flavor_text: You are never late after dark.
  - hand:
    - Boxing Gloves:
        rarity: Uncommon
        icon: 🥊
        effects: [{do: power, what: attack}, {do: cover, what: finger}]
        flavor_text: Rings first. You will not be doing anything fiddly again.
    - Mittens on a String:
        rarity: Common
        icon: 🧤
        traits: [sticky]
        effects: [{do: armour}, {do: cover, what: finger}]
        flavor_text: Through one sleeve and out of the other. Checkmate, thieves.
    - Jazz Hands:
        rarity: Common
        icon: 👐
        effects: [{do: dazzle, amount: 2}, {do: damage}]
        flavor_text: They cannot be switched off, even at funerals.
    - Washing-Up Gloves:
        rarity: Common
        icon: 🧽
        effects: [{do: resist, what: Shock}, {do: heal, amount: 3}]
        flavor_text: 'Yellow: nature''s warning colour.'
    - Sock Puppet Adviser:
        rarity: Common
        icon: 🧦
        slots: [feet]
        effects: [{do: draw, what: combat}]
        flavor_text: Mr Wiggles counsels war.
    - Giant Foam Finger:
        rarity: Common
        icon: ☝️
        effects: [{do: damage, amount: 2}]
        flavor_text: It says that you are number one. It says so in their eye.
  - finger:
    - Onion Ring of Power:
        rarity: Common
        icon: 🍩
        effects: [{do: heal, amount: 3}]
        flavor_text: It calls to you. Mostly around midnight.
    - Bad Mood Ring:
        rarity: Common
        icon: 💍
        elements: [Dark]
        effects: [{do: damage, amount: 2}]
        flavor_text: Black means hungry. It is always black.
    - Handshake Buzzer:
        rarity: Common
        icon: 🤝
        elements: [Shock]
        effects: [{do: damage}, {do: infuse, what: Shock}]
        flavor_text: Diplomacy, by other means.
    - Reminder String:
        rarity: Common
        icon: 🎗️
        effects: [{do: draw, what: equipment}]
        flavor_text: 'It was either "buy milk" or "avenge father".'
    - Tactical Thimble:
        rarity: Common
        icon: 🛡️
        effects: [{do: shield, amount: 3}]
        flavor_text: One square centimetre of total invincibility.
    - Disengagement Ring:
        rarity: Uncommon
        icon: 💔
        effects: [{do: discard}]
        flavor_text: Will you make me the happiest creature alive, and leave?
    - The Other Ring:
        rarity: Legendary
        icon: ⭕️
        elements: [Arcane]
        effects: [{do: regen}]
        flavor_text: Nobody wrote three books about it, and it is not bitter.
  - feet:
    - Socks with Sandals:
        rarity: Common
        icon: 👡
        effects: [{do: damage, amount: 2}]
        flavor_text: A crime in eleven kingdoms, and so comfortable.
    - Ski Boots:
        rarity: Uncommon
        icon: 🎿
        elements: [Ice]
        effects: [{do: armour, amount: 2}, {do: cover, what: legs}]
        flavor_text: Trousers first. Everybody learns this once.
    - Bunny Slippers:
        rarity: Common
        icon: 🐰
        effects: [{do: heal, amount: 3}]
        flavor_text: The bunnies have seen things.
    - Tap Shoes of Doom:
        rarity: Common
        icon: 👞
        effects: [{do: dazzle, amount: 2}, {do: damage}]
        flavor_text: Your end approaches, shuffle-ball-change.
    - Concrete Wellies:
        rarity: Common
        icon: 👢
        elements: [Earth]
        traits: [sticky]
        effects: [{do: armour}]
        flavor_text: A gift from some gentlemen down at the docks.
    - One Roller Skate:
        rarity: Uncommon
        icon: ⛸️
        effects: [{do: extra_equip}]
        flavor_text: Twice as fast, in a circle.
  - ankle:
    - Court-Ordered Anklet:
        rarity: Common
        icon: ⛓️
        traits: [sticky]
        effects: [{do: shield, amount: 4}]
        flavor_text: You must stay within ten metres of the buffet.
    - Passive-Aggressive Bells:
        rarity: Common
        icon: 🔔
        traits: [light]
        slots: [wrist]
        effects: [{do: dazzle}, {do: extra_equip}]
        flavor_text: No, no. You carry on. Jingle.
  - toe:
    - This Little Piggy:
        rarity: Common
        icon: 🐷
        slots: [finger]
        effects: [{do: heal}, {do: draw, what: equipment}]
        flavor_text: Went to market. Came back with a controlling stake.
  - tentacle:
    - Sucker Polish:
        rarity: Common
        icon: 💅
        effects: [{do: dazzle}, {do: damage, amount: 2}]
        flavor_text: Two hundred and forty coats. Do not touch anything.
    - Tentacle Warmer:
        rarity: Common
        icon: 🐙
        effects: [{do: armour}]
        flavor_text: Sold in pairs, by someone who is doing very well out of you.
  - leg:
    - Fishnet, Home-Spun:
        rarity: Common
        icon: 🕸️
        effects: [{do: dazzle}]
        flavor_text: Made it myself. Don't ask where from.
    - Sixth Knee Pad:
        rarity: Common
        icon: 🦵
        effects: [{do: shield, amount: 2}]
        flavor_text: Only forty-two more knees to go.
  - utility:
    - Rummage:
        rarity: Common
        icon: 🧺
        effects: [{do: search, what: equipment}]
        flavor_text: It is always in the last dimension that you look in.
    - Quick Change:
        rarity: Common
        icon: 🚪
        effects: [{do: extra_equip}]
        flavor_text: Requires a telephone box, or a lack of shame.
    - Laundry Day:
        rarity: Uncommon
        icon: 🧼
        effects: [{do: recycle}, {do: draw, what: equipment}]
        flavor_text: Everything comes back but one sock.
    - Retail Therapy:
        rarity: Common
        icon: 🛍️
        effects: [{do: draw, amount: 2, what: equipment}, {do: heal}]
        flavor_text: It was reduced, so really you have made money.
    - Lost Property:
        rarity: Common
        icon: 📦
        effects: [{do: search, what: discard}]
        flavor_text: Smells of other people's swimming lessons.
    - Fairy Godtailor:
        rarity: Legendary
        icon: 🧚
        effects: [{do: dress, amount: 2}]
        flavor_text: You shall go to the brawl.
    - Five-Second Rule:
        rarity: Uncommon
        icon: ⏱️
        effects: [{do: scavenge}]
        flavor_text: It also covers hats.

combat:
  - attack:
    - Flick on the Ear:
        rarity: Common
        icon: 👂
        effects: [{do: damage}]
        flavor_text: An ancient art, handed down by older brothers.
    - Weaponised Canapé:
        rarity: Common
        icon: 🍤
        effects: [{do: damage}]
        flavor_text: '"What''s in it?" Velocity.'
    - Slap with a Haddock:
        rarity: Common
        icon: 🐟
        traits: [big]
        elements: [Water]
        effects: [{do: damage, amount: 3}]
        flavor_text: Sustainably caught. Unsustainably used.
    - Chandelier Swing:
        rarity: Uncommon
        icon: 🤸
        traits: [big]
        effects: [{do: damage, amount: 4}, {do: knock_off, who: self}]
        flavor_text: The entrance is magnificent. Nobody plans the exit.
    - Aggressive Waltz:
        rarity: Common
        icon: 🕺
        traits: [big]
        effects: [{do: damage, amount: 3}]
        flavor_text: ONE two three, YOUR foot three.
    - Brick Underfoot:
        rarity: Common
        icon: 🧱
        elements: [Earth]
        effects: [{do: damage, amount: 2}, {do: damage, who: self}]
        flavor_text: You scattered them. You also forgot where.
    - Catwalk Stampede:
        rarity: Uncommon
        icon: 👠
        traits: [big]
        effects: [{do: damage, per: worn, every: 2}]
        flavor_text: Walk, walk, pose, trample.
    - Point and Laugh:
        rarity: Uncommon
        icon: 😂
        traits: [big]
        effects: [{do: damage, per: bare, every: 3}]
        flavor_text: It is that dream again, but everyone is really here.
    - Champagne Cork:
        rarity: Common
        icon: 🍾
        traits: [big]
        effects: [{do: damage, amount: 2}, {do: knock_off, what: head}]
        flavor_text: A good year, with a long finish and a short range.
    - Conga of Ruin:
        rarity: Uncommon
        icon: 🎉
        traits: [big]
        effects: [{do: damage, amount: 2, who: opponents}]
        flavor_text: There is no polite way to leave it.
    - Trip Hazard:
        rarity: Uncommon
        icon: ⚠️
        traits: [big]
        effects: [{do: damage}, {do: damage, per: ground, every: 2}]
        flavor_text: Who left all this here? Ah. You did.
    - Eightfold Slap:
        rarity: Uncommon
        icon: 👋
        traits: [big]
        species: [octopode]
        effects: [{do: damage, amount: 4}]
        flavor_text: It sounds like applause, and in a way it is.
    - Appear in the Bath:
        rarity: Uncommon
        icon: 🛁
        traits: [big]
        species: [spider]
        effects: [{do: damage, amount: 3}, {do: stun}]
        flavor_text: All you did was sit there.
    - Reverse Parking:
        rarity: Uncommon
        icon: 🐎
        traits: [big]
        species: [centaur]
        effects: [{do: damage, amount: 4}]
        flavor_text: Never stand behind the guest of honour.
    - Strongly Worded Letter:
        rarity: Uncommon
        icon: ✉️
        traits: [big]
        species: [human]
        effects: [{do: damage, amount: 3}, {do: discard}]
        flavor_text: 'It begins "Per my last fireball".'
    - Grand Piano, Falling:
        rarity: Legendary
        icon: 🎹
        traits: [big]
        effects: [{do: damage, amount: 6}]
        flavor_text: It ends on A flat opponent.
    - No, You:
        rarity: Common
        icon: 👉
        response: true
        answers: [attack, weapon, spell]
        effects: [{do: damage}]
        flavor_text: Unbeaten in debate since the age of five.
  - spell:
    - Lukewarm Fireball:
        rarity: Common
        icon: ☄️
        traits: [big]
        elements: [Fire]
        effects: [{do: damage, amount: 2}]
        flavor_text: Pierce the film and hurl for two more minutes.
    - Carpet Static:
        rarity: Common
        icon: ⚡️
        elements: [Shock]
        effects: [{do: damage}]
        flavor_text: The wizard has been shuffling about in socks since noon.
    - Brain Freeze:
        rarity: Common
        icon: 🍦
        traits: [big]
        elements: [Ice]
        effects: [{do: damage, amount: 2}, {do: stun}]
        flavor_text: Two scoops and a flake of pure agony.
    - Personal Raincloud:
        rarity: Common
        icon: 🌧️
        traits: [big]
        elements: [Water]
        effects: [{do: damage, amount: 2}, {do: discard}]
        flavor_text: 'Forecast: you.'
    - Hay Fever:
        rarity: Common
        icon: 🤧
        traits: [big]
        elements: [Nature, Air]
        effects: [{do: damage, amount: 2, who: opponents}]
        flavor_text: The flowers are having a lovely time.
    - Holier Than Thou:
        rarity: Uncommon
        icon: 😇
        traits: [big]
        elements: [Holy]
        effects: [{do: damage, amount: 2}, {do: heal, amount: 2}]
        flavor_text: '"I don''t even own a television."'
    - Remember That Thing You Said:
        rarity: Uncommon
        icon: 😳
        traits: [big]
        elements: [Dark]
        effects: [{do: damage, amount: 3}]
        flavor_text: Eleven years ago. To the waiter. Yes, that.
    - Is This Your Card?:
        rarity: Common
        icon: 🃏
        elements: [Arcane]
        effects: [{do: damage}, {do: draw, what: combat}]
        flavor_text: It is now. It is in your forehead.
    - Surprise Sauna:
        rarity: Uncommon
        icon: ♨️
        traits: [big]
        elements: [Fire, Water]
        effects: [{do: damage, amount: 2}, {do: knock_off}]
        flavor_text: It is rude to keep that on in here.
    - Smite, Politely:
        rarity: Rare
        icon: 🌩️
        traits: [big]
        elements: [Shock, Holy]
        effects: [{do: damage, amount: 4}]
        flavor_text: So sorry. Do you mind? Thank you. KRAKOOM.
    - Pocket Landslide:
        rarity: Common
        icon: ⛰️
        traits: [big]
        elements: [Earth]
        effects: [{do: damage, amount: 3}]
        flavor_text: Always check your robes before washing them.
    - Indiscreet Gust:
        rarity: Common
        icon: 💨
        elements: [Air]
        effects: [{do: knock_off}]
        flavor_text: It was the dog. The magic dog.
    - Summon Moths:
        rarity: Rare
        icon: 🦋
        traits: [big]
        elements: [Nature]
        effects: [{do: knock_off, amount: 2}]
        flavor_text: They go straight for the cashmere.
    - Bubble Wrap Ward:
        rarity: Common
        icon: 🔮
        effects: [{do: shield, amount: 2}]
        flavor_text: Would last for ever, if you could leave it alone.
    - Chicken Soup:
        rarity: Common
        icon: 🍲
        effects: [{do: heal, amount: 2}]
        flavor_text: Necromancy, as practised by grandmothers.
    - Consult the Manual:
        rarity: Uncommon
        icon: 📖
        effects: [{do: search, what: combat}]
        flavor_text: Forbidden knowledge. Or at any rate unread.
    - Terms and Conditions:
        rarity: Uncommon
        icon: 📜
        response: true
        answers: [spell, utility]
        effects: [{do: cancel}]
        flavor_text: You accepted them without reading. See clause 9.
    - Rubber and Glue:
        rarity: Rare
        icon: 🔄
        response: true
        answers: [attack, spell]
        effects: [{do: reflect}]
        flavor_text: Playground law is older than magic.
    - Mild Apocalypse:
        rarity: Legendary
        icon: 🌋
        traits: [big]
        elements: [Fire, Earth, Air]
        effects: [{do: damage, amount: 5, who: opponents}, {do: damage, amount: 2, who: self}]
        flavor_text: Scattered doom, clearing by the evening.
  - ability:
    - Loose Thread:
        rarity: Common
        icon: 🧵
        effects: [{do: knock_off}]
        flavor_text: Hold still, I'll just get that for you.
    - Ooh, Can I Try It On?:
        rarity: Rare
        icon: 🛒
        effects: [{do: steal}]
        flavor_text: You will never see it again.
    - Laces Tied Together:
        rarity: Uncommon
        icon: 👟
        effects: [{do: tangle}]
        flavor_text: Works on hooves and tentacles. Nobody knows how.
    - Long Story About Parking:
        rarity: Common
        icon: 🥱
        effects: [{do: stun}]
        flavor_text: '"So then, and this is the good bit, level three was full too."'
    - Look, a Distraction!:
        rarity: Common
        icon: 🎈
        effects: [{do: discard, amount: 2}]
        flavor_text: And what a fine one it is.
    - Overzealous Butler:
        rarity: Uncommon
        icon: 🤵
        effects: [{do: sweep}, {do: heal, amount: 2}]
        flavor_text: '"Had sir finished with sir''s trousers?"'
    - Sit Down for a Bit:
        rarity: Common
        icon: 💺
        effects: [{do: heal, amount: 2}]
        flavor_text: Accompanied by the traditional noise.
    - Duck!:
        rarity: Common
        icon: 🙈
        response: true
        answers: [attack, weapon]
        effects: [{do: cancel}]
        flavor_text: Both a warning and, on this occasion, the projectile.
    - Hide Behind a Fern:
        rarity: Common
        icon: 🌱
        response: true
        answers: [attack, weapon, spell]
        effects: [{do: soften, amount: 2}]
        flavor_text: The fern did not ask for this.
    - You're Wearing That?:
        rarity: Uncommon
        icon: 🤨
        response: true
        answers: [gear]
        effects: [{do: cancel}]
        flavor_text: No, it's fine. It's brave.
    - Well, Actually:
        rarity: Uncommon
        icon: 🤓
        response: true
        answers: [response, ability]
        effects: [{do: cancel}]
        flavor_text: Technically this is a counter-response.
    - Swoon:
        rarity: Common
        icon: 😵
        response: true
        answers: [attack, weapon, spell]
        effects: [{do: soften}, {do: heal}]
        flavor_text: Check for a sofa first.
    - Nervous Ink:
        rarity: Uncommon
        icon: 🖋️
        response: true
        answers: [attack, weapon, spell]
        species: [octopode]
        effects: [{do: cancel}]
        flavor_text: This has honestly never happened before.
    - Speak to the Manager:
        rarity: Legendary
        icon: 📣
        response: true
        effects: [{do: cancel}, {do: draw, what: combat}]
        flavor_text: Even the gods pretend to be on their break.
  - weapon:
    - Rubber Chicken:
        rarity: Common
        icon: 🐔
        damage: 1
        flavor_text: It crossed the road for you, personally.
    - Pool Noodle:
        rarity: Common
        icon: 🏊
        damage: 1
        elements: [Water]
        flavor_text: Forged in the shallow end.
    - Frying Pan:
        rarity: Uncommon
        icon: 🍳
        damage: 2
        traits: [big]
        effects: [{do: stun}]
        flavor_text: Non-stick, but very much a club.
    - Duelling Leek:
        rarity: Common
        icon: 🥬
        damage: 1
        elements: [Nature]
        flavor_text: Choose your vegetable, sir. We meet at lunch.
    - Lit Candelabra:
        rarity: Uncommon
        icon: 🕯️
        damage: 2
        elements: [Fire]
        traits: [big]
        flavor_text: In the ballroom, by you. Mystery solved.
    - Aunt's Handbag:
        rarity: Rare
        icon: 👜
        damage: 3
        traits: [big]
        flavor_text: Contains one mint and an anvil.
    - Wand, Batteries Not Included:
        rarity: Common
        icon: 🔋
        damage: 1
        elements: [Arcane]
        effects: [{do: power, what: spell}]
        flavor_text: Try taking them out and rolling them about.
    - Grabby Stick:
        rarity: Rare
        icon: 🎣
        damage: 1
        traits: [big]
        effects: [{do: knock_off}]
        flavor_text: For high shelves and low tricks.
    - Excalibrolly:
        rarity: Legendary
        icon: ☂️
        damage: 2
        flavor_text: Whoso pulleth it from the stand shall leave it on a train.

chaos:
  - Gravity Has a Lie-Down:
      rarity: Rare
      icon: 🙃
      effects: [{do: knock_off, amount: 2}]
      flavor_text: Back in five minutes. Hold on to something.
  - Pass the Parcel:
      rarity: Rare
      icon: 🎁
      effects: [{do: pass_hands}]
      flavor_text: The music has stopped, and so has your plan.
  - Tall Poppy Season:
      rarity: Rare
      icon: 🌷
      effects: [{do: damage, amount: 4, who: most_life}]
      flavor_text: Doing well, were you?
  - Pity Party:
      rarity: Rare
      icon: 🎂
      effects: [{do: heal, amount: 5, who: least_life}]
      flavor_text: There is cake. Nobody else came.
  - The Fashion Police:
      rarity: Rare
      icon: 🚨
      effects: [{do: knock_off, amount: 3, who: best_dressed}]
      flavor_text: You have the right to remain stylish. Waived.
  - Everything Must Go:
      rarity: Rare
      icon: 🏷️
      effects: [{do: dress, amount: 2}]
      flavor_text: Including the doors, in the rush.
  - Indoor Meteor:
      rarity: Rare
      icon: 🌠
      elements: [Fire, Earth]
      effects: [{do: damage, amount: 5, who: random}]
      flavor_text: It was on the guest list.
  - The Buffet Opens:
      rarity: Rare
      icon: 🍗
      effects: [{do: heal, amount: 3}]
      flavor_text: All feuds are suspended until the prawns run out.
  - The Prawns Were Off:
      rarity: Rare
      icon: 🦐
      elements: [Water, Dark]
      effects: [{do: damage, amount: 3}]
      flavor_text: All feuds are suspended for a different reason.
  - Robot Vacuum Uprising:
      rarity: Rare
      icon: 🤖
      effects: [{do: sweep}, {do: damage}]
      flavor_text: It has been mapping the house for a reason.
  - Jumble Sale:
      rarity: Rare
      icon: 🧥
      effects: [{do: scavenge, amount: 2}]
      flavor_text: Elbows out. It is for charity.
  - Sudden Socialism:
      rarity: Legendary
      icon: ⚖️
      effects: [{do: set_life, amount: 10}]
      flavor_text: From each according to his hit points.
  - Sudden Draught:
      rarity: Rare
      icon: 🚪
      elements: [Air, Ice]
      effects: [{do: damage, per: bare, every: 2}]
      flavor_text: You were told to bring a coat.
  - Heatwave:
      rarity: Rare
      icon: ☀️
      elements: [Fire]
      effects: [{do: damage, per: worn, every: 3}]
      flavor_text: You were told not to bring a coat.
  - Hats Off:
      rarity: Rare
      icon: 🎓
      effects: [{do: knock_off, what: head}, {do: heal}]
      flavor_text: A very small duke is passing through.
  - Shoes Off, New Carpet:
      rarity: Rare
      icon: 🥿
      effects: [{do: knock_off, amount: 4, what: feet}, {do: stun}]
      flavor_text: It is cream. They chose cream.
  - Health and Safety:
      rarity: Rare
      icon: 📋
      effects: [{do: knock_off, amount: 8, what: weapon}]
      flavor_text: Has that chicken been risk-assessed?
  - Tax Inspection:
      rarity: Rare
      icon: 🧾
      effects: [{do: discard, amount: 3}]
      flavor_text: You claimed a goose as a hat.
  - Inheritance:
      rarity: Rare
      icon: 💰
      effects: [{do: draw, amount: 3, what: combat, who: least_life}]
      flavor_text: From an uncle who also liked hitting people.
  - Group Photograph:
      rarity: Rare
      icon: 📸
      effects: [{do: stun}, {do: tangle}]
      flavor_text: Nobody move. One more. Someone blinked.
  - Déjà Vu:
      rarity: Rare
      icon: 🔁
      effects: [{do: recycle}, {do: draw, what: combat}]
      flavor_text: Haven't you read this one?
  - Déjà Vu Again:
      rarity: Rare
      icon: 🔂
      effects: [{do: recycle}, {do: draw, what: equipment}]
      flavor_text: Haven't you read this one?
  - Bouncy Castle:
      rarity: Rare
      icon: 🏰
      effects: [{do: shield, amount: 4}]
      flavor_text: The siege is going badly but everyone is having fun.
  - The Goose Is Loose:
      rarity: Legendary
      icon: 🦢
      effects: [{do: damage, amount: 3, who: random}, {do: knock_off, amount: 2, who: random}, {do: discard, amount: 2, who: random}]
      flavor_text: Peace was discussed, and rejected.
