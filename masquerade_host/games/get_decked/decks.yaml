# The ready decks, as copies of each card. Run benchmarks/get_decked_balance.py after any change.
species:
  human:
    equipment:
      Colander of Command: 1
      Wig of Unusual Height: 1
      The Paper Crown: 1
      Cravat of Contempt: 1
      Endless Scarf: 1
      Cone of Shame: 1
      Dramatic Cape: 1
      Power Shoulders: 1
      Judgemental Parrot: 1
      String Vest: 1
      Sculpted Breastplate: 1
      Festive Jumper: 1
      Inflatable Flamingo: 1
      Championship Belt: 1
      Fancy Pants: 1
      Smarty Pants: 1
      Squeaky Leathers: 1
      Boxing Gloves: 1
      Jazz Hands: 1
      Giant Foam Finger: 1
      Onion Ring of Power: 2
      Tactical Thimble: 1
      Bad Mood Ring: 1
      This Little Piggy: 1
      Socks with Sandals: 1
      Ski Boots: 1
      Bunny Slippers: 1
      Wrist Sundial: 1
      Suspicious Moustache: 1
      Rummage: 2
      Quick Change: 2
      Laundry Day: 1
      Fairy Godtailor: 1
    combat:
      Strongly Worded Letter: 2
      Aggressive Waltz: 2
      Slap with a Haddock: 1
      Catwalk Stampede: 2
      Champagne Cork: 1
      Flick on the Ear: 2
      Weaponised Canapé: 1
      Grand Piano, Falling: 1
      Lukewarm Fireball: 1
      Holier Than Thou: 1
      Carpet Static: 1
      Chicken Soup: 1
      Consult the Manual: 1
      Loose Thread: 2
      Long Story About Parking: 1
      Sit Down for a Bit: 1
      Duck!: 2
      Hide Behind a Fern: 1
      You're Wearing That?: 1
      Well, Actually: 1
      Rubber Chicken: 1
      Frying Pan: 1
      Aunt's Handbag: 1
      Excalibrolly: 1
  octopode:
    equipment:
      Diving Helmet: 1
      Tea Cosy: 1
      Traffic Cone: 1
      Live Goose: 1
      Spinning Bow Tie: 1
      Somebody Else's Medal: 1
      Battle Tutu: 1
      Bum Bag of Destiny: 1
      Sucker Polish: 2
      Tentacle Warmer: 2
      Washing-Up Gloves: 1
      Sock Puppet Adviser: 1
      Jazz Hands: 1
      Mittens on a String: 1
      Cone of Shame: 1
      Disengagement Ring: 1
      Kilt in a High Wind: 1
      Socks with Sandals: 1
      Tap Shoes of Doom: 1
      Frenemy Bracelet: 1
      Beak Glitter: 1
      Rented Angel Wings: 1
      Googly Eyes: 1
      Barrel with Braces: 1
      Rummage: 2
      Lost Property: 1
      Laundry Day: 1
    combat:
      Eightfold Slap: 2
      Slap with a Haddock: 2
      Catwalk Stampede: 1
      Conga of Ruin: 1
      Weaponised Canapé: 2
      Personal Raincloud: 2
      Surprise Sauna: 1
      Brain Freeze: 1
      Is This Your Card?: 1
      Bubble Wrap Ward: 1
      Indiscreet Gust: 1
      Ooh, Can I Try It On?: 1
      Look, a Distraction!: 1
      Laces Tied Together: 1
      Overzealous Butler: 1
      Nervous Ink: 2
      Swoon: 1
      Terms and Conditions: 1
      No, You: 1
      Pool Noodle: 2
      Rubber Chicken: 1
      Duelling Leek: 1
      Lit Candelabra: 1
      Grabby Stick: 1
  spider:
    equipment:
      Wig of Unusual Height: 1
      Tea Cosy: 1
      Traffic Cone: 1
      Colander of Command: 1
      Cravat of Contempt: 1
      Endless Scarf: 1
      Somebody Else's Medal: 1
      Spinning Bow Tie: 1
      Fishnet, Home-Spun: 2
      Sixth Knee Pad: 2
      Bunny Slippers: 2
      Tap Shoes of Doom: 1
      One Roller Skate: 1
      Concrete Wellies: 1
      Socks with Sandals: 1
      Smarty Pants: 1
      Squeaky Leathers: 1
      Passive-Aggressive Bells: 1
      Court-Ordered Anklet: 1
      Chip on the Shoulder: 1
      Poisoned Lipstick: 1
      Dental Braces: 1
      Googly Eyes: 1
      Rummage: 2
      Five-Second Rule: 1
      Laundry Day: 1
    combat:
      Appear in the Bath: 2
      Remember That Thing You Said: 2
      Catwalk Stampede: 1
      Trip Hazard: 1
      Point and Laugh: 1
      Flick on the Ear: 2
      Brick Underfoot: 1
      Summon Moths: 1
      Brain Freeze: 1
      Carpet Static: 1
      Is This Your Card?: 1
      Bubble Wrap Ward: 1
      Lukewarm Fireball: 1
      Hay Fever: 1
      Overzealous Butler: 1
      Conga of Ruin: 1
      Loose Thread: 1
      Sit Down for a Bit: 1
      Terms and Conditions: 1
      No, You: 1
      Long Story About Parking: 1
      Hide Behind a Fern: 1
      Duck!: 1
      Swoon: 1
      Rubber and Glue: 1
      You're Wearing That?: 1
      Well, Actually: 1
  centaur:
    equipment:
      Traffic Cone: 1
      Live Goose: 1
      Tea Cosy: 1
      Garlic Garland: 1
      Somebody Else's Medal: 1
      Cravat of Contempt: 1
      Rented Angel Wings: 1
      Dramatic Cape: 1
      Chip on the Shoulder: 1
      Barrel with Braces: 1
      Thermal Underthings: 1
      Festive Jumper: 1
      Battle Tutu: 1
      Cummerbund of Holding: 1
      Pantomime Horse Rear: 2
      Jousting Duvet: 1
      Fancy Pants: 1
      Liar's Trousers: 1
      Mittens on a String: 1
      Jazz Hands: 1
      Washing-Up Gloves: 1
      Onion Ring of Power: 1
      Handshake Buzzer: 1
      Tactical Thimble: 1
      Reminder String: 1
      The Other Ring: 1
      Concrete Wellies: 1
      Tap Shoes of Doom: 1
      One Roller Skate: 1
      Chandelier Earrings: 1
      Rummage: 2
      Quick Change: 2
      Laundry Day: 1
    combat:
      Reverse Parking: 2
      Aggressive Waltz: 2
      Conga of Ruin: 1
      Catwalk Stampede: 1
      Chandelier Swing: 1
      Champagne Cork: 1
      Brick Underfoot: 1
      Flick on the Ear: 1
      Weaponised Canapé: 1
      Hay Fever: 1
      Pocket Landslide: 1
      Smite, Politely: 1
      Chicken Soup: 1
      Indiscreet Gust: 1
      Loose Thread: 1
      Laces Tied Together: 1
      Sit Down for a Bit: 1
      Look, a Distraction!: 1
      Duck!: 2
      Hide Behind a Fern: 1
      Swoon: 1
      No, You: 1
      Speak to the Manager: 1
      Duelling Leek: 2
      Frying Pan: 1
      Lit Candelabra: 1

# A theme replaces the combat deck and adds to the equipment deck.
themes:
  classic:
    about: The species' own tricks. Best for a first game.
  warrior:
    about: Hit things with other things.
    equipment:
      Boxing Gloves: 1
      Championship Belt: 1
      Sculpted Breastplate: 1
    combat:
      Aggressive Waltz: 2
      Slap with a Haddock: 2
      Chandelier Swing: 2
      Champagne Cork: 2
      Catwalk Stampede: 1
      Conga of Ruin: 1
      Grand Piano, Falling: 1
      Flick on the Ear: 2
      Weaponised Canapé: 2
      Laces Tied Together: 1
      Loose Thread: 2
      Long Story About Parking: 1
      Duck!: 2
      No, You: 2
      Hide Behind a Fern: 1
      Frying Pan: 1
      Rubber Chicken: 2
      Aunt's Handbag: 1
      Lit Candelabra: 1
      Excalibrolly: 1
  mage:
    about: Spells, which go straight through armour.
    equipment:
      Tinfoil Hat: 1
      Retail Therapy: 1
    combat:
      Lukewarm Fireball: 2
      Carpet Static: 1
      Brain Freeze: 1
      Personal Raincloud: 1
      Hay Fever: 1
      Holier Than Thou: 1
      Is This Your Card?: 1
      Smite, Politely: 1
      Indiscreet Gust: 1
      Mild Apocalypse: 1
      Bubble Wrap Ward: 1
      Chicken Soup: 1
      Consult the Manual: 1
      Terms and Conditions: 2
      Rubber and Glue: 1
      Swoon: 2
      Well, Actually: 1
      Overzealous Butler: 1
      Long Story About Parking: 2
      Flick on the Ear: 2
      Weaponised Canapé: 1
      Trip Hazard: 1
      Point and Laugh: 1
      Wand, Batteries Not Included: 1
      Duelling Leek: 1
  rogue:
    about: Undress them, rob them, then point and laugh.
    equipment:
      The Emperor's New Suit: 1
      Honking Nose: 1
      Suspicious Moustache: 1
      Five-Second Rule: 1
    combat:
      Point and Laugh: 2
      Trip Hazard: 2
      Champagne Cork: 2
      Catwalk Stampede: 2
      Weaponised Canapé: 2
      Remember That Thing You Said: 2
      Surprise Sauna: 1
      Loose Thread: 2
      Ooh, Can I Try It On?: 1
      Flick on the Ear: 2
      Look, a Distraction!: 1
      Duck!: 2
      Hide Behind a Fern: 1
      You're Wearing That?: 1
      No, You: 1
      Well, Actually: 1
      Speak to the Manager: 1
      Grabby Stick: 1
      Rubber Chicken: 2
      Frying Pan: 1
