// What course tools and spreadsheets call their columns, in English, German, French and Spanish.

const HEADINGS = {
  name:
    "name, names, full name, student, students, student name, name of student, participant, " +
    "participants, participant name, display name, attendee, learner, last first, " +
    "name last first, vollständiger name, teilnehmer, teilnehmerin, teilnehmer/in, teilnehmende, " +
    "studierende, name vorname, nom, noms, nom complet, nom prénom, nom et prénom, prénom nom, " +
    "étudiant, étudiante, étudiant(e), élève, nombre, nombres, nombre completo, " +
    "nombre y apellidos, apellidos y nombre, apellidos nombre, estudiante, alumno, alumna, alumno/a",
  first:
    "first name, first names, first, given name, given names, forename, forenames, vorname, " +
    "vornamen, prénom, prénoms, nombre de pila",
  last:
    "last name, last, surname, family name, nachname, familienname, nom de famille, apellido, " +
    "apellidos",
  email:
    "email, mail, email address, email addresses, student email, e-mail-adresse, mailadresse, " +
    "courriel, adresse de courriel, adresse courriel, adresse e-mail, adresse mail, mél, " +
    "adresse électronique, correo, correo electrónico, dirección de correo, " +
    "dirección de correo electrónico, dirección email",
  login:
    "login, login id, sis login id, username, benutzername, anmeldename, identifiant, " +
    "nom d'utilisateur, usuario, nombre de usuario",
  group:
    "group, groups, group name, group number, group no, team, teams, team name, team number, " +
    "team no, gruppe, gruppen, gruppenname, groupe, groupes, nom du groupe, équipe, équipes, " +
    "grupo, grupos, nombre del grupo, equipo, equipos",
};

export type Heading = keyof typeof HEADINGS;

/** Without case, accents, spaces or punctuation: "E-Mail" is "email", and "group_name" "groupname". */
export function wordKey(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const BY_KEY = new Map(
  Object.entries(HEADINGS).flatMap(([heading, words]) =>
    words.split(", ").map((word) => [wordKey(word), heading as Heading]),
  ),
);

export function headingOf(cell: string): Heading | undefined {
  return BY_KEY.get(wordKey(cell));
}
