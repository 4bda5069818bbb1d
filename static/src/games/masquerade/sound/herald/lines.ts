/** All that the herald can say, with the ways to say each. */
import { inContext, msg } from "../../../../shared/i18n";

export const LINES = {
  dealt: [
    msg("The cards are dealt. Look at yours, and show nobody."),
    // Translators: a joke: recast it.
    msg("New cards, and new loyalties. Look closely, and keep a straight face."),
    msg("The cards are dealt again. Forget all that you thought you knew."),
  ],
  start: [
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} bids you welcome. Masks on, and let the ball begin!"),
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject. A joke: recast it.
    msg("{host} gives the signal. Take your partners, and trust none of them!"),
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject. A joke: recast it.
    msg("{host} opens the ball. Dance, flatter, and mind who stands behind you!"),
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} calls for music. The ball begins!"),
  ],
  opening: [
    msg("The assassins must make a first kill, and soon."),
    msg("A first kill is due, or the assassins forfeit."),
  ],
  window: [
    msg("The opening is ending! Assassins, strike now or forfeit."),
    msg("The opening is nearly over, and nobody has fallen. Assassins, it is now or never!"),
  ],
  paused: [
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} stops the clock. Stay as you are."),
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} raises a hand. The ball is paused."),
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} begs a moment. The ball is paused."),
  ],
  interrupted: [msg("The ball is paused. Nothing is lost.")],
  resumed: [
    msg("The clock runs again. Play on!"),
    msg("The band strikes up. The ball goes on!"),
    msg("As you were. Play on!"),
  ],
  abandoned: [
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} calls off this round. No card is shown."),
  ],
  ten: [
    msg("Ten minutes to midnight. The candles are burning down."),
    msg("Ten minutes to midnight. There is still time for mischief."),
    msg("Ten minutes to midnight. Choose your friends with care."),
  ],
  five: [
    // Translators: a joke: recast it.
    msg("Five minutes to midnight. The carriages are sent for."),
    msg("Five minutes to midnight. Somebody is running out of time."),
    // Translators: a joke: recast it.
    msg("Five minutes to midnight. The band plays faster."),
  ],
  one: [
    msg("One minute to midnight! Whatever you mean to do, do it now."),
    msg("One minute to midnight! This is the last dance."),
    // Translators: a joke: recast it.
    msg("One minute to midnight! Backs to the wall."),
  ],
  midnight: [msg("Midnight! Is anyone dying? Say so now."), msg("It is midnight! If you are dying, now is the time.")],
  grace: [
    msg("Wait! Is anyone dying? Say so now."),
    // Translators: a joke: recast it.
    msg("Hold your applause. Is anyone dying?"),
  ],

  killed: [
    // Translators: {who} is a name and a title, of any gender.
    msg("Alas for {who}!"),
    // Translators: {who} is a name and a title, of any gender.
    msg("The assassins have struck down {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("A cry from the dance floor! It is {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("Somebody has killed {who}!"),
    // Translators: {who} is a name and a title, of any gender. A joke: recast it.
    msg("Lower your fans, and weep for {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("The bell tolls for {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("An unseen hand has found {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("Treachery! The victim is {who}."),
    // Translators: {who} is a name and a title, of any gender. A joke: recast it.
    msg("One dancer has missed a step: {who}."),
    // Translators: {who} is a name and a title, of any gender. A joke: recast it.
    msg("Bring the smelling salts, too late, for {who}."),
    // Translators: {who} is a name and a title, of any gender. A joke: recast it.
    msg("A glass lies spilt beside {who}."),
    // Translators: {who} is a name and a title, of any gender. A joke: recast it.
    msg("The guild sends its compliments to {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("Let the record show the death of {who}."),
    // Translators: {who} is a name and a title, of any gender. A joke: recast it.
    msg("Make room on the sofa for {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("The candles flicker, and down goes {who}."),
    // Translators: {who} is a name and a title, of any gender. A joke: recast it.
    msg("What a pity, and so well dressed: {who}."),
    // Translators: {who} is a name and a title, of any gender. A joke: recast it.
    msg("The music ends early for {who}."),
  ],
  rises: [
    // Translators: of the player just named, of any gender.
    msg("A noble, who rises as a guard."),
    msg("Fetch a feather: we have a new guard."),
    // Translators: of the player just named, of any gender. A joke: recast it.
    msg("They return as a guard, and they bear a grudge."),
    // Translators: a joke: recast it.
    msg("But nobles are hard to be rid of. Arise, guard!"),
    // Translators: of the player just named, of any gender.
    msg("They take up the feather, and may now arrest."),
    msg("The guard gains a recruit."),
    // Translators: of the player just named, of any gender. A joke: recast it.
    msg("Up they get, with a feather and some questions."),
  ],
  guardOut: [
    msg("That guard will not rise again."),
    // Translators: of the player just named, of any gender.
    msg("The feather falls, and they are out."),
    // Translators: of the player just named, of any gender. A joke: recast it.
    msg("Their watch is over. They are out."),
    // Translators: of the player just named, of any gender. A joke: recast it.
    msg("Twice is once too often. They are out."),
    msg("The guard is one fewer."),
  ],
  magistrateOut: [
    // Translators: of the player just named, of any gender.
    msg("They were a magistrate!"),
    msg("Behind that mask was a magistrate!"),
    msg("The city has lost a magistrate!"),
    // Translators: a joke: recast it.
    msg("A magistrate, and the guild knew its business!"),
  ],
  assassinKilled: [
    // Translators: of the player just named, of any gender.
    msg("They were an assassin! The guild has struck its own."),
    // Translators: a joke: recast it.
    msg("An assassin! How very awkward for the guild."),
    // Translators: of the player just named, of any gender. A joke: recast it.
    msg("They were an assassin, undone by a colleague."),
  ],
  arrested: [
    // Translators: {who} is a name and a title, of any gender.
    msg("An arrest! The accused is {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("Stop the dance! They have seized {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("The law has come for {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("All eyes, please, on {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("A charge is laid against {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("Scandal! Someone has arrested {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("Show us your card, {who}!"),
    // Translators: {who} is a name and a title, of any gender.
    msg("Suspicion falls upon {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("Stand and answer, {who}!"),
    // Translators: {who} is a name and a title, of any gender.
    msg("There is a commotion, and in the middle of it is {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("The court will now hear the case of {who}."),
  ],
  caught: [
    msg("An assassin, caught and out!"),
    // Translators: of the player just named, of any gender.
    msg("Guilty! The guild is one assassin short."),
    // Translators: of the player just named, of any gender.
    msg("It is an assassin! Take them away."),
    // Translators: a joke: recast it.
    msg("An assassin, and with such good manners!"),
    msg("The ace of spades! An assassin is out."),
  ],
  wronglyGuard: [
    // Translators: of the player just named, of any gender. A joke: recast it.
    msg("No assassin! They take a feather for their trouble."),
    // Translators: of the player just named, of any gender.
    msg("Innocent! They join the guard."),
    msg("No assassin, only a noble, and now a guard."),
    // Translators: of the player just named, of any gender.
    msg("A mistake! They become a guard."),
  ],
  wronglyOut: [
    // Translators: of the player just named, of any gender.
    msg("No assassin, but a guard, who is now out."),
    // Translators: of the player just named, of any gender.
    msg("Innocent, and out all the same."),
  ],
  wronglyStays: [
    // Translators: of the player just named, of any gender.
    msg("No assassin! They stay at the ball."),
    // Translators: of the player just named, of any gender.
    msg("Innocent! They dance on."),
  ],
  blunder: [
    // Translators: {who} is a name and a title, of any gender.
    msg("The blunder is the end of {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("For that mistake we lose a guard: {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("Hand in your feather, {who}."),
  ],
  catcher: [
    // Translators: {who} is a name and a title, of any gender.
    msg("The catch was made by {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("Your applause, please, for {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("The city thanks {who}."),
  ],
  disowned: [
    // Translators: {who} is a name and a title, of any gender.
    msg("A correction: that arrest was not made by {who}."),
  ],
  left: [
    // Translators: {who} is a name and a title, of any gender.
    msg("A carriage has come for {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("We bid goodnight to {who}."),
  ],
  leftAssassin: [
    // Translators: of the player just named, of any gender.
    msg("They were an assassin!"),
  ],
  admitted: [
    // Translators: {who} is a name and a title, of any gender. A joke: recast it.
    msg("Fashionably late: {who}!"),
    // Translators: {who} is a name and a title, of any gender.
    msg("Pray welcome a late arrival: {who}!"),
  ],
  showed: [
    // Translators: {who} is a name and a title, of any gender.
    msg("A card is laid on the table by {who}."),
    // Translators: {who} is a name and a title, of any gender.
    msg("See the card of {who}."),
  ],
  undone: [
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} corrects the record."),
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} rules that it never happened."),
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} strikes a line from the record."),
  ],
  back: [
    // Translators: {names} is one name or several, so nothing may agree with it.
    msg("Back at the ball: {names}."),
  ],
  firstKill: [
    msg("The first kill! The clock runs to midnight."),
    msg("The guild has made its first kill. Now we dance until midnight."),
    msg("Somebody has fallen, and it is only the first kill."),
  ],
  boardMagistrate: [
    msg("A magistrate is dead!"),
    msg("The city has lost a magistrate!"),
    msg("A jack goes to the board. A magistrate has fallen!"),
    msg("The guild has found a magistrate!"),
  ],
  boardAssassinArrested: [
    msg("An assassin is under arrest!"),
    msg("An ace goes to the board. An assassin is caught!"),
    msg("The law has its assassin!"),
    msg("One assassin fewer, and a fine arrest!"),
    msg("An assassin is led from the floor!"),
  ],
  boardAssassinKilled: [
    msg("An assassin is dead, by the guild's own hand!"),
    msg("An assassin has killed an assassin!"),
  ],

  flurry: [
    // Translators: many things have happened together.
    msg("What a scene!"),
    msg("I can hardly keep up!"),
    msg("Uproar in the ballroom!"),
    // Translators: many things have happened together.
    msg("All at once!"),
  ],
  manyKilled: [
    // Translators: {names} is one name or several, so nothing may agree with it.
    msg("Struck down: {names}."),
  ],
  manyArrested: [
    // Translators: {names} is one name or several, so nothing may agree with it.
    msg("Arrested: {names}."),
  ],
  manyBlunders: [
    // Translators: {names} is one name or several, so nothing may agree with it.
    msg("Out for a wrongful arrest: {names}."),
  ],
  manyLeft: [
    // Translators: {names} is one name or several, so nothing may agree with it.
    msg("Gone home: {names}."),
  ],
  manyAdmitted: [
    // Translators: {names} is one name or several, so nothing may agree with it.
    msg("Newly arrived: {names}."),
  ],
  tally: [
    // Translators: {black} and {red} are numbers.
    msg("Assassins at large: {black}. Magistrates still standing: {red}."),
  ],

  magistrates_dead: [
    msg("The last magistrate has fallen. Black wins!"),
    msg("No magistrate is left, and the city belongs to the guild. Black wins!"),
    msg("The guild has done its work. Black wins!"),
  ],
  assassins_gone: [
    msg("The last assassin is gone. Red wins!"),
    msg("The guild is broken, and the law stands. Red wins!"),
    msg("Not one assassin remains. Red wins!"),
  ],
  midnightResult: [
    msg("Midnight has struck, and a magistrate still stands. Red wins!"),
    // Translators: a joke: recast it.
    msg("The guild has run out of night. Red wins!"),
  ],
  forfeit: [
    msg("The assassins never struck. Red wins by forfeit!"),
    // Translators: a joke: recast it.
    msg("The guild has lost its nerve. Red wins by forfeit!"),
  ],

  masksOff: [
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} commands it: masks off, and show your cards!"),
  ],
  nobles: [
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} commands it: masks off! First, the nobles."),
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} will now see your faces. We begin with the nobles."),
  ],
  magistrates: [msg("Now, the magistrates."), msg("And who kept the law tonight?")],
  assassins: [msg("And now, the assassins."), msg("And who served the guild?")],
  stepForward: [
    // Translators: {who} is a name and a title, of any gender.
    msg("Step forward, {who}!"),
    // Translators: {who} is a name and a title, of any gender.
    msg("Take a bow, {who}!"),
    // Translators: {who} is a name and a title, of any gender.
    msg("Behold {who}!"),
  ],
  stepForwardAll: [
    // Translators: {names} is one name or several, so nothing may agree with it.
    msg("Step forward: {names}!"),
  ],
  everyone: [
    // Translators: a joke: recast it.
    msg("There you all are, in your true colours."),
    // Translators: a joke: recast it.
    msg("Every mask is off. Apologies may now be made."),
  ],
  kills: [msg("Who killed whom? Assassins, own up.")],
  timeline: [msg("Here is how it happened."), msg("This is the story of the ball.")],
  ghosts: [msg("Hush! The ghosts have something to say.")],
  awards: [msg("And now, the honours."), msg("Pray silence for the honours.")],
  award: [
    // Translators: {honour} is an award's title.
    msg("{honour}: {names}."),
  ],
  score: [msg("Here is how the night stands."), msg("And so to the score.")],
  until: [
    // Translators: {time} is a time of day, such as 21:30.
    msg("Until {time}."),
  ],
  finale: [msg("The candles are out, and the night is done.")],
  winner: [
    // Translators: {who} is a name and a title, of any gender.
    msg("The night belongs to {who}!"),
  ],
  winners: [msg("The night is shared by {names}!")],
  farewell: [
    // Translators: {host} is "Your host" or "The Lady of the ball": keep it first, as the subject.
    msg("{host} thanks you all, and bids you goodnight."),
  ],

  check: [
    // Translators: {screen} is a name such as "TV 1".
    msg("This is {screen}. If you can hear me, the herald is ready."),
  ],
  checkElsewhere: [
    // Translators: {screen} is a name such as "TV 1".
    msg("This is {screen}. The sound plays on another screen."),
  ],
};

export const HOSTS = {
  host: inContext("the subject that opens a herald's line", "Your host"),
  lord: inContext("the subject that opens a herald's line", "The Lord of the ball"),
  lady: inContext("the subject that opens a herald's line", "The Lady of the ball"),
};
