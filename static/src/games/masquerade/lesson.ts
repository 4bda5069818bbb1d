/** The lesson before the first round. The TV draws each step, and the console gives the host its lines to read aloud. */

export const LESSON: { title: string; say: string }[] = [
  {
    title: "Two secret teams",
    say: "You each get one secret card. Black wins by killing every magistrate before midnight. Red wins by catching every assassin, or by lasting until midnight. Nobody knows anyone else's card, not even the assassins.",
  },
  {
    title: "First, agree on touch",
    say: "The game uses a squeeze of the lower back and a lifted wrist. If anyone would rather not, we all use two taps on the shoulder blade and a pointed finger. You need give no reason, and can tell me in private. Which shall it be?",
  },
  {
    title: "The squeeze and the ten-count",
    say: "Only an assassin kills, and nobody may fake it. If you feel the sign, carry on and count to ten in silence. Then die as grandly as you can. Assassins: wait until your victim is feathered or out before you strike again.",
  },
  {
    title: "Nobles rise as guards",
    say: "A noble who is killed comes back as a guard: put on a feather, and keep your secret team. A guard, a magistrate or an assassin who is killed is out. If you are out, you still win with your team.",
  },
  {
    title: "Making an arrest",
    say: "Guards and magistrates arrest: lift a wrist, or point, and shout “Assassin!” An assassin is out. If you were wrong, a guard who arrested is out, while a magistrate stays in but is now known to all.",
  },
  {
    title: "If it happens to you, tap",
    say: "Hold the card on your phone to see it, then put the phone away. Take it out when you are killed or arrested, and tap to say so. Assassins never tap to kill. If you arrest without a feather, your phone asks you to confirm.",
  },
  {
    title: "The clock runs to midnight",
    say: "When the opening rule is on, the assassins must make a first kill before the opening and its short window run out, or Red wins. That kill starts the full clock. At midnight anyone still counting to ten may die, and then it is over.",
  },
  {
    title: "Say anything. Show nothing.",
    say: "Lie, boast, accuse and make deals: you may claim to be anyone. But never show your card. Masks on!",
  },
];
