import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { peopleIn } from "@/lib/sessions/roster/people";
import { readText } from "@/lib/sessions/roster/read";
import { valueOf } from "../../tables/test-class";
import { peopleOf } from "./reader";

const rosterOf = (text: string) => valueOf(peopleIn(valueOf(readText(text))));
/** Each person as "name|address|group", without what they lack. */
const read = (text: string) =>
  rosterOf(text).people.map((person) => Object.values(person).filter(Boolean).join("|"));

const [ADA, BO] = ["Ada Fable|a@x.org", "Bo Yarn|b@x.org"];
const NAMES = ["Ada Fable", "Bo Yarn", "Cy Tale", "Di Myth"];

describe("headings", () => {
  it.each([
    "Nachname;Vorname;E-Mail-Adresse;Gruppe",
    "Name;Vorname;Mail;Team-Nr.",
    "NOM;PRÉNOM;Adresse de courriel;Nom du groupe",
    "Apellido(s);Nombre;Dirección de correo;Equipo",
    "Cognome;Nome;Indirizzo email;Gruppi",
    "Sobrenome;Nome;Endereço de e-mail;Grupo",
    "Achternaam;Voornaam;E-mailadres;Groep",
    "NAZWISKO;IMIĘ;Adres e-mail;Zespół",
    "Фамилия;Имя;Электронная почта;Группа",
    "姓;名;电子邮件地址;小组",
    "姓;名;メールアドレス;グループ名",
    "Attendee Last Name;Attendee First Name;Attendee Email;Which team are you in?",
    "Surname;Forename;Email;Which group do you belong to?",
    "StudentLastName;student_first_name;EMAILADDRESS;Group #",
    "Name (Last);Name (First);Where can we email you?;Project team",
    "Q2. Your surname *;Q1. Your given name(s) *;Q3. Work e-mail *;Team name",
  ])("are known in %s", (header) => {
    expect(read(`${header}\nFable;Ada;a@x.org;7\nYarn;Bo;b@x.org;8`)).toEqual([
      `${ADA}|7`,
      `${BO}|8`,
    ]);
  });

  it.each([
    "What's your name?",
    "Please type your name as it should be on the badge",
    "First and last name",
    "Vor- und Nachname",
    "Wie lautet Ihr vollständiger Name?",
    "Nom et prénom",
    "Nome e cognome",
    "Qual é o seu nome completo?",
    "Imię i nazwisko",
    "您的姓名",
    "お名前を入力してください",
  ])("find the student's own name and address under “%s”", (name) => {
    const header = `Company name;Manager's name;Manager's email;Age group;会社名;${name};Email`;
    const row = (own: string, n: number) =>
      `Acme;Max Boss;m${n}@x.org;30s;Acme;${own.replace("|", ";")}`;
    expect(read([header, row(ADA, 1), row(BO, 2)].join("\n"))).toEqual([ADA, BO]);
  });
});

it.each<[string, string, string[]]>([
  [
    "a ticket's buyer",
    "Buyer First Name,Buyer Last Name,Buyer Email,First Name,Last Name\nMax,Boss,m@x.org,Ada,Fable",
    ["Ada Fable"],
  ],
  ["a full name beside its first", "Name,First name\nAda Fable,Ada\nBo Yarn,Bo", NAMES.slice(0, 2)],
  ["two family names", "Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Eva", ["Eva Ruiz Gil"]],
  [
    "a Dutch name",
    "Voornamen;Roepnaam;Tussenvoegsel;Achternaam\nJohanna;Jo;van der;Proef",
    ["Jo van der Proef"],
  ],
  [
    "preferred first names",
    "Last,Legal First Name,Preferred First Name\nFable,Adele,Ada\nYarn,Bo,N/A\nTale,Cy,-",
    NAMES.slice(0, 3),
  ],
  [
    "preferred whole names",
    "First name,Last name,Preferred name\nAdele,Fable,Ada Fable\nBob,Yarn,Bo",
    NAMES.slice(0, 2),
  ],
  [
    "preferred names beside whole ones",
    'Name,What should we call you?\n"Fable, Adele May",Ada\nBob Yarn,Bo\nCyrus Old,Cy Tale\nAnn Di Myth,Di',
    NAMES,
  ],
  [
    "a preferred family name",
    "First name,Last name,Preferred last name\nAda,Old,Fable\nBo,Yarn,",
    NAMES.slice(0, 2),
  ],
  [
    "other preferences",
    "Name,Preferred language,Preferred pronouns,Preferred email\nAda Fable,French,she/her,a@x.org",
    [ADA],
  ],
  [
    "jobs, which are no course roles",
    "Name,Role\nAda Fable,Manager\nBo Yarn,Chief of Staff",
    NAMES.slice(0, 2),
  ],
  [
    "a change of section",
    "Name,Email,Status\nAda Fable,a@x.org,Dropped\nAda Fable,a@x.org,Enrolled",
    [ADA],
  ],
  [
    "names that are also words",
    "Mel\nAna Mesa\nUte Lehrer\nStudent 1\nRed",
    ["Mel", "Ana Mesa", "Ute Lehrer", "Student 1", "Red"],
  ],
  ["a title over bare names", "Bargaining 101\nAda Fable\nBo Yarn\nCy Tale\nDi Myth", NAMES],
  [
    "a title and a tutor",
    "Class list\nTutor: Max Boss\n\nAda Fable\nBo Yarn\n\nCy Tale\nDi Myth",
    NAMES,
  ],
  ["full-width digits", "Name,Team\nAda Fable,２\nBo Yarn,2", ["Ada Fable|2", "Bo Yarn|2"]],
  ["a footnote", "Name,Email\nAda Fable,a@x.org\nPrinted by the registrar,", [ADA]],
  [
    "a gap in a table",
    "Name,Email\nAda Fable,a@x.org\n\nCy Tale,\nDi Myth,",
    [ADA, "Cy Tale", "Di Myth"],
  ],
  [
    "a meeting's summary, and people who came in twice",
    "Topic,Host Email,Participants\nTalks,m@x.org,4\n\nName (Original Name),User Email,Join Time\nAda Fable,a@x.org,9:00\nCy Tale (Guest),,9:00\nCy Tale (Guest),,9:20\nAda Fable,a@x.org,9:30",
    [ADA, "Cy Tale"],
  ],
  [
    "a row for each coming and going",
    "Full Name\tUser Action\nAda Fable\tJoined\nAda Fable\tLeft\nBo Yarn\tJoined",
    NAMES.slice(0, 2),
  ],
  [
    "a note beside a table's caption",
    "Name,Email\nAda Fable,a@x.org\n\nLate arrivals,checked\nName,Email\nBo Yarn,b@x.org",
    [ADA, BO],
  ],
  [
    "a table that repeats another",
    "1. Summary\nAttended participants\t3\n\n2. Participants\nName\tEmail\tRole\nMax Boss\tm@x.org\tOrganizer\nAda Fable\ta@x.org\tPresenter\nCy Tale\t\tAttendee\n\n3. Reactions\nTime\tName\n9:00\tMax Boss\n9:01\tAda Fable\n9:02\tCy Tale\n9:03\tAda Fable",
    [ADA, "Cy Tale"],
  ],
  [
    "tables with their columns in another order",
    "Morning\nName,Email\nAda Fable,a@x.org\n\nAfternoon\nEmail,Surname,First name\nb@x.org,Yarn,Bo",
    [ADA, BO],
  ],
  [
    "a table of hosts first",
    "Host Details\nName,Email\nMax Boss,m@x.org\nAttendee Details\nName,Email\nAda Fable,a@x.org",
    [ADA],
  ],
  [
    "a table that is not of people",
    "Name,Email\nAda Fable,a@x.org\nBo Yarn,b@x.org\n\nSession,Place\nOpening talk,Main hall",
    [ADA, BO],
  ],
  [
    "teams beside bare names",
    "Ada Fable\tTeam 1\nBo Yarn\tTeam 2",
    ["Ada Fable|Team 1", "Bo Yarn|Team 2"],
  ],
])("a list is read rightly with %s", (_, text, people) => {
  expect(read(text)).toEqual(people);
});

it.each([
  "Name,Role,Enrollment Status\nMax Boss,Non-editing teacher,Active\nAda Fable,Student,Enrolled\nBo Yarn,Student,Withdrawn (W)",
  "Name,Type,State\nMax Boss,DesignerEnrollment,active\nAda Fable,StudentEnrollment,active\nBo Yarn,StudentEnrollment,inactive",
  "Name;Rolle;Status\nMax Boss;Dozent/in;\nAda Fable;Teilnehmer/in;angemeldet\nBo Yarn;Teilnehmer/in;abgemeldet",
  "姓名,身份,状态\nMax Boss,助教,正常\nAda Fable,学生,正常\nBo Yarn,学生,已退课",
  "Teachers\nMax Boss\n\nStudents\nAda Fable\n\nWaiting list:\nBo Yarn",
  "Name,Course role,Drop date\nMax Boss,Graduate Student Instructor,\nAda Fable,Student,\nBo Yarn,Student,3 May",
  "Name,Role,Enrolled\nMax Boss,Teacher,Yes\nAda Fable,Student,Yes\nBo Yarn,Student,No",
  "Max Boss (instructor)\nAda Fable\nBo Yarn - dropped",
])("staff and dropped students are left out, and named: %j", (text) => {
  expect(rosterOf(text)).toMatchObject({
    people: [{ name: "Ada Fable" }],
    marked: [
      { name: "Max Boss", cause: "staff" },
      { name: "Bo Yarn", cause: "dropped" },
    ],
  });
});

it.each([
  ["Group 1", "Group 2", "Our teams\n\n<:\nAda Fable\nBo Yarn\n>:\nCy Tale\nDi Myth"],
  ["Table 1", "Table 2", "< (2)\n\nFable, Ada\nYarn, Bo\n\n> (2)\n\nTale, Cy\nMyth, Di"],
  ["第1组", "第2组", "<\nAda Fable\nBo Yarn\n>\nCy Tale\nDi Myth"],
  ["Sharks", "The Owls", "<\nAda Fable\nBo Yarn\n\n>\nCy Tale\nDi Myth"],
  ["Deal Makers", "Hard Ball", "<\n- Ada Fable\n- Bo Yarn\n>\n1. Cy Tale\n2. Di Myth"],
  ["Deal Makers", "Hard Ball", "<:\nAda Fable\nBo Yarn\n\n>:\nCy Tale\nDi Myth"],
  [
    "Team A",
    "Team B",
    "<\nName,Mark\nAda Fable,1\nBo Yarn,2\n\n>\nName,Mark\nCy Tale,1\nDi Myth,2",
  ],
  ["Team A", "Team B", "<\nName\nAda Fable\nBo Yarn\n\n>\nName\nCy Tale\nDi Myth"],
  ["Red Team", "Blue Team", "First name,Last name\n<,\nAda,Fable\nBo,Yarn\n>,\nCy,Tale\nDi,Myth"],
  ["Team A", "Team B", "<,>\nAda Fable,Cy Tale\nBo Yarn,Di Myth"],
  ["Équipe 1", "Équipe 2", "Automne;;\n;<;>\n1;Ada Fable;Cy Tale\n2;Bo Yarn;\n3;;Di Myth"],
  ["Red", "Blue", "<\t>\nFable, Ada\tTale, Cy\nYarn, Bo\tMyth, Di"],
  ["Team A", "Team B", "<: Ada Fable, Bo Yarn\n>: Cy Tale and Di Myth"],
  ["Gruppe 1", "Gruppe 2", "<:\nAda Fable, Bo Yarn\n\n>:\nCy Tale, Di Myth"],
  ["Buyers", "Sellers", "<,>\nAda Fable,Cy Tale\nBo Yarn,Di Myth"],
  ["Team A", "Team B", "<,Ada Fable,Bo Yarn\n>,Cy Tale,Di Myth"],
  ["Sharks", "Owls", 'Team,Members\n<,"Ada Fable, Bo Yarn"\n>,Cy Tale; Di Myth'],
  ["Sharks", "Owls", "Team,Name\n<,Ada Fable\n,Bo Yarn\n>,Cy Tale\n,Di Myth"],
  ["Team 1", "Team 2", "<,,>,\nName,Email,Name,Email\nAda Fable,,Cy Tale,\nBo Yarn,,Di Myth,"],
  ["Sharks", "Owls", "Team,Member 1,Member 2\n<,Ada Fable,Bo Yarn\n>,Cy Tale,Di Myth"],
])("the teams %s and %s are read from %j", (one, other, text) => {
  expect(read(text.replace("<", one).replace(">", other))).toEqual(
    NAMES.map((name, index) => `${name}|${index < 2 ? one : other}`),
  );
});

it("does not take a section for everyone's name", async () => {
  const list = "Login,Section\na@x.org,Evening\nb@x.org,Evening\nc@x.org,Evening";
  expect(await peopleOf(list)).toMatch(/no column of names/);
});

it.each(["Ada Fable, a@x.org", "Ada Fable <a@x.org>"])("a team's block may hold %s", (ada) => {
  const bo = ada.replace("Ada Fable", "Bo Yarn").replace("a@", "b@");
  expect(read(`Team 1\n${ada}\n\nTeam 2\n${bo}`)).toEqual([`${ADA}|Team 1`, `${BO}|Team 2`]);
});

it.each([
  ["de-AT", "windows-1252", "Jörg Übung"],
  ["pl", "windows-1250", "Błażej Wzór"],
  ["cs_CZ.UTF-8", "windows-1250", "Jiří Příklad"],
  ["ru-RU", "windows-1251", "Пётр Образцов"],
  ["el", "windows-1253", "Νίκος Δείγμα"],
  ["tr", "windows-1254", "Çağrı Işık"],
  ["he", "windows-1255", "דנה דוגמה"],
  ["ar", "windows-1256", "ليلى مثال"],
  ["lt", "windows-1257", "Eglė Pavyzdžiūtė"],
  ["vi", "windows-1258", "Lê Văn Đô"],
  ["th", "cp874", "สมชาย ตัวอย่าง"],
  ["zh-CN", "gb18030", "张示例"],
  ["zh-TW", "big5", "陳範例"],
  ["ja", "cp932", "見本 花子"],
  ["ko", "cp949", "김예시"],
])(
  "an instructor whose language is %s has %s read, and UTF-8 too",
  async (language, page, name) => {
    for (const encoding of [page, "utf-8"]) {
      const file = iconv.encode(`Name;Email\r\n${name};a@x.org\r\nBo Yarn;b@x.org\r\n`, encoding);
      expect(await peopleOf(file, language)).toMatchObject([{ name }, { name: "Bo Yarn" }]);
    }
  },
);
