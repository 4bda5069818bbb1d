"""The words that head columns and answer invitations, in the main European languages."""

import unicodedata
from enum import Enum, auto

import regex


class Heading(Enum):
    NAME = auto()  # Beside a first name it may be the last name, as in German, or the reverse, as in Spanish.
    FIRST = auto()
    LAST = auto()
    SOME_NAME = auto()  # Mentions a name, but perhaps a partner's or a company's.
    RSVP = auto()
    OTHER = auto()


class Answer(Enum):
    YES = auto()
    NO = auto()
    MAYBE = auto()


def _plain(text: str) -> str:
    """Small letters without accents or punctuation."""
    bare = regex.sub(r"[\p{M}\p{Cf}'’]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(regex.findall(r"[\p{L}\p{N}]+", bare))


def _any_of(phrases: str) -> str:
    return "(?:" + "|".join(_plain(phrase) for phrase in phrases.split(",")) + ")"


def _whole(phrases: str) -> regex.Pattern[str]:
    return regex.compile(_any_of(phrases).replace(" ", " ?"))


def _within(phrases: str) -> regex.Pattern[str]:
    return regex.compile(rf"\b{_any_of(phrases)}\b")


_HEADINGS = {
    Heading.NAME: _whole(
        """name, names, full name, guest, guests, guest name, guest names, name of guest, display name, who,
        invitee, invitees, attendee, attendees, attendee name, player, players, player name, person, people,
        participant, participants, first and last name, first last name, name and surname, last first,
        namen, gast, gäste, teilnehmer, vor und nachname, vollständiger name, nom, noms, nom complet, invité,
        invités, nom et prénom, prénom et nom, nom prénom, prénom nom, nombre, nombres, nombre completo,
        nombre y apellidos, nombre y apellido, invitado, invitados, nome, nomi, nome completo, nome e cognome,
        nominativo, invitato, invitati, ospite, ospiti, convidado, convidados, naam, volledige naam, gasten,
        namn, navn, gäst, gjest, gæst, nimi, imię i nazwisko, gość, goście, jméno, jméno a příjmení, név,
        nume, ad soyad, isim, имя, фио, гость, гости, ім'я, όνομα, ονοματεπώνυμο, 姓名, 名前, 氏名, 이름,
        who is coming, whos coming"""
    ),
    Heading.FIRST: _whole(
        """first, first name, first names, given name, forename, f name, vorname, prénom, voornaam, förnamn,
        fornavn, etunimi, imię, křestní jméno, keresztnév, prenume, primeiro nome"""
    ),
    Heading.LAST: _whole(
        """last, last name, surname, family name, l name, nachname, familienname, nom de famille, apellido,
        apellidos, cognome, sobrenome, apelido, achternaam, efternamn, etternavn, efternavn, sukunimi,
        nazwisko, příjmení, vezetéknév, soyad, фамилия, прізвище, επώνυμο"""
    ),
    Heading.OTHER: _whole(
        """email, e mail, e mail address, mail, courriel, correo, phone, phone number, mobile, tel, telephone,
        telefon, teléfono, telefono, address, adresse, note, notes, comment, comments, timestamp, date, id,
        nr, number, table, diet, dietary, age, city, group, plus one, plus ones, tussenvoegsel"""
    ),
}
_POLITE = regex.compile(r"^(what is |whats |please enter |enter )?(your|dein|ihr|votre|ton|tu|su|je|uw) ")
_SOME_NAME = _within("name, nom, nombre, nome, naam")
_RSVP = _within(
    """rsvp, r s v p, rsvpd, rsvped, attend, attending, attendance, coming, come, going, make it, join us,
    joining, be there, status, response, reply, answer, confirmed, accepted, zusage, zugesagt, teilnahme,
    kommt, kommst, antwort, rückmeldung, dabei, réponse, présent, présente, présence, vient, participation,
    asiste, asistencia, asistirá, asistirás, respuesta, confirmado, confirmación, viene, risposta, presenza,
    conferma, partecipa, resposta, presença, aanwezig, komt, antwoord, osa, svar, kommer, obecność, účast,
    ответ, придёт"""
)
_NOT_THEIR_RSVP = _within(
    """not, nicht, plus, partner, bring, bringing, date, sent, many, number, children, kids, costume,
    payment, paid, marital, car, with, from, as"""
)
_SIGNS = {
    **dict.fromkeys(("1", "x", "✓", "✔", "✅", "☑", "👍", "是", "はい"), Answer.YES),
    **dict.fromkeys(("0", "✗", "✘", "❌", "✖", "👎", "否", "いいえ"), Answer.NO),
    **dict.fromkeys(("?", "??", "n/a", "na"), Answer.MAYBE),
}
_MAYBE = _within(
    """maybe, perhaps, probably, possibly, might, tentative, unsure, not sure, not yet, dont know, pending,
    tbc, tbd, invited, awaiting, no reply, no response, no answer, no rsvp, no idea, no word, not responded,
    not replied, not confirmed, vielleicht, offen, noch nicht, weiss nicht, peut être, sais pas, en attente,
    quizás, tal vez, no sé, pendiente, forse, non so, talvez, não sei, misschien, kanske, może, nie wiem"""
)
_YES = _any_of(
    """yes, y, yep, yeah, ok, true, attending, coming, going, accepted, accept, accepts, confirmed, ja, j,
    wahr, zusage, zugesagt, oui, vrai, présent, présente, sí, verdadero, vero, sim, tak, ano, igen, kyllä,
    evet, да, так, ναι"""
)
_NO = _any_of(
    """no, n, nope, false, declined, decline, declines, regrets, cancelled, canceled, absent, absente, nein,
    falsch, absage, abgesagt, non, faux, falso, não, nee, onwaar, nej, nei, nie, ne, nem, ei, hayır, нет, ні,
    όχι"""
)
_WILL_COME = _within("cant wait, cannot wait, wouldnt miss, wont miss, be there, count me in, accepts")
_WILL_NOT_COME = _within(
    """not coming, not attending, not going, not able, will not, cant make, cant come,
    cant go, cannot go, cant attend, cant be,
    cannot make, cannot come, cannot attend, cannot be, can not, wont be, unable, declines, decline,
    regrets, count me out, leider nicht, kann nicht, kommt nicht, komme nicht, peux pas, vient pas"""
)
_TITLE = _within(
    """list, guestlist, guests, invitees, invites, party, masquerade, birthday, rsvp, rsvps, exported,
    updated, sheet, gästeliste, maskenball, liste, invités, lista, invitados, invitati, convidados,
    gastenlijst, gästlista, список"""
)
_TOTAL = regex.compile(
    _any_of("total, totals, grand total, count, summe, gesamt, totale, totaal") + r"( \d.*)?"
)


def heading(cell: str) -> Heading | None:
    words = _plain(cell)
    bare = _POLITE.sub("", _plain(regex.sub(r"\(.*\)", "", cell)))
    for kind, pattern in _HEADINGS.items():
        if pattern.fullmatch(bare):
            return kind
    if "@" in cell:
        return None
    if _SOME_NAME.search(words):
        return Heading.SOME_NAME
    if _RSVP.search(words):
        return Heading.OTHER if _NOT_THEIR_RSVP.search(words) else Heading.RSVP
    return None


def mentions_name(cell: str) -> bool:
    return bool(_SOME_NAME.search(_plain(cell)))


def is_answer(cell: str) -> bool:
    """Nothing but an answer, unlike "Sim Lee", which only starts with one."""
    words = _plain(cell)
    return bool(
        regex.fullmatch(f"{_YES}|{_NO}", words) or _MAYBE.fullmatch(words) or _WILL_NOT_COME.match(words)
    )


def answer(cell: str) -> Answer | None:
    if sign := _SIGNS.get(cell.casefold().removesuffix("\ufe0f").removesuffix(".0")):
        return sign
    words = _plain(cell)
    if _MAYBE.search(words):
        return Answer.MAYBE
    if regex.match(rf"({_YES}|no problem|no worries)\b", words):
        return Answer.YES
    if regex.match(rf"{_NO}\b", words) or _WILL_NOT_COME.search(words):
        return Answer.NO
    return Answer.YES if _WILL_COME.search(words) or words.isdecimal() else None


def is_title(text: str) -> bool:
    return bool(_TITLE.search(_plain(text)) or regex.search(r"\b20\d\d\b|:$|^#+ ", text))


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(_plain(text)))


def is_data(text: str) -> bool:
    """A number, a date, a rule of dashes, an address or a spreadsheet's error: anything but a name."""
    pattern = r"[\d\s\p{P}\p{Sc}+]+|=+|\d[\d:.T-]+Z?|[^\s@]+@\S+\.\w+|https?://\S+|#[A-Z/0]+[!?]|#N/A"
    return bool(regex.fullmatch(pattern, text) or regex.match(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b", text))
