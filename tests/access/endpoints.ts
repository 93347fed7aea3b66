// Every server action, page, route and stream, with who may use it. Nobody else may.

import { nanoid } from "nanoid";
import { blankDraft } from "@/lib/cases/draft/draft";
import { ACCOUNTS, PASSWORD, ROLES, SECRETS, STUDENTS, emailOf } from "./test-site";
import type { TestSite, Role } from "./test-site";

const SIGNED_IN_STAFF = ["instructor", "assistant"] as const;
const STAFF = [...SIGNED_IN_STAFF, "paired device"] as const;
const JOINED = [...STUDENTS, "removed student"] as const;
const LINKED = ["linked student"] as const;
/** It opens to a secret in its address, and is tried with a wrong one. */
const ONLY_WITH_ITS_KEY = [] as const;

export interface Action {
  may: readonly Role[];
  args(site: TestSite): unknown[];
  /** A refusal that only those who have passed the guard can meet. */
  pastGuard?: RegExp;
}

const inSession =
  (may: readonly Role[], first: "id" | "code" | "week") =>
  (sent: unknown | ((site: TestSite) => unknown), pastGuard?: RegExp): Action => ({
    may,
    args: (site) => [site[first], typeof sent === "function" ? sent(site) : sent],
    pastGuard,
  });
const byStaff = inSession(STAFF, "id");
const bySignedInStaff = inSession(SIGNED_IN_STAFF, "id");
const byItsInstructor = inSession(["instructor"], "id");
const byStudents = inSession(STUDENTS, "code");
const byLink = inSession(LINKED, "week");

const account = { email: "new@example.edu", password: PASSWORD };
const labels = { title: "Negotiation", course: "MBA 101" };
const inCourse = (sent: unknown, pastGuard?: RegExp): Action => ({
  may: ["instructor"],
  args: ({ course }) => [course, sent],
  pastGuard,
});
const student = {
  ...{ name: "Listed", email: "listed@example.edu", group: null, section: "A" },
  identifiers: { canvasId: "11" },
};
const firstGame = { activity: 1, table: 1 };

/** They are tried in this order, so what would spoil the session for the others comes last. */
export const ACTIONS: Record<string, Action> = {
  register: { may: ONLY_WITH_ITS_KEY, args: () => ["wrong", account] },
  acceptAsNew: { may: ONLY_WITH_ITS_KEY, args: () => ["wrong", account] },
  acceptSignedIn: { may: ACCOUNTS, args: () => ["wrong"] },
  choosePassword: {
    may: ACCOUNTS,
    args: () => [{ current: "wrong", password: "short" }],
    pastGuard: /characters/,
  },
  inviteInstructor: { may: ["owner"], args: () => [account.email] },
  withdrawInvitation: { may: ["owner"], args: () => ["none"] },
  shutAccountOut: {
    may: ["owner"],
    args: () => [{ id: "none", shutOut: true }],
    pastGuard: /no such account/,
  },
  removeInstructor: {
    may: ["owner"],
    args: () => [{ id: "none", to: "none" }],
    pastGuard: /no such account/,
  },
  askForNumber: { may: ROLES, args: () => [] },
  newScenario: { may: ACCOUNTS, args: () => [{ game: "case", draft: blankDraft("issues") }] },
  copyScenario: { may: ["instructor"], args: ({ ownCase }) => [ownCase] },
  removeScenario: { may: ACCOUNTS, args: () => ["own-none"] },
  chooseMarking: {
    may: ["instructor"],
    args: ({ course }) => [
      course,
      { title: "Exercises", weights: { attendance: 1, reflection: 1, results: 0 }, leftOut: [] },
    ],
  },
  replacePrivateLink: {
    may: ["instructor"],
    args: ({ course }) => [course, "none"],
    pastGuard: /no longer on the list/,
  },
  setAttendance: {
    may: ["instructor"],
    args: ({ course, id, person }) => [course, { session: id, person, attended: true }],
    pastGuard: /no longer in that session/,
  },
  newCourse: { may: ACCOUNTS, args: () => ["Negotiation"] },
  renameCourse: inCourse(SECRETS.course),
  compareStudents: inCourse({ people: [student], replace: false }),
  addStudents: inCourse({ people: [student], replace: false }),
  keepStudent: inCourse({ ...student, id: null, extraTime: false }, /already has that/),
  dropStudent: inCourse({ id: "none", dropped: true }, /no longer on the list/),
  tieToList: inCourse([{ people: ["none"], student: "none" }]),
  untieFromList: inCourse("none", /has not joined/),
  eraseFromCourse: inCourse("none"),
  newCourseSession: inCourse({ title: "Week 1", date: "2027-01-12", section: null, weeks: 1 }),
  newSession: { may: ACCOUNTS, args: () => [] },

  sendRequest: { may: ["student"], args: (site) => [site.code, site.say("hello")] },
  openSurvey: { may: ["student"], args: ({ code }) => [code, firstGame] },
  sendSurvey: {
    may: ["student"],
    args: ({ code }) => [code, firstGame, { ratings: [], answers: [] }],
  },
  sendAnswer: byStudents({ about: "table", number: 3 }, /no longer asking/),
  sendGuess: byStudents({ id: "none", option: 0 }, /has closed/),
  sendConsent: byStudents({ terms: "Research", agrees: false }),
  gamesToPractise: byStudents(undefined),
  practise: byStudents({ game: "promotion", moves: [] }),
  // Someone who has joined is left as they are, whatever they send.
  joinWithSeatCode: inSession(ROLES, "code")(() => ({ token: nanoid() })),
  joinFromList: inSession(JOINED, "code")(({ person }: TestSite) => ({ person, token: nanoid() })),
  joinByLink: inSession(JOINED, "code")(() => ({ token: nanoid() })),
  joinSession: inSession(ROLES, "code")(() => ({ name: "Visitor", isNew: true, token: nanoid() })),

  renameSession: byStaff("Negotiation"),
  choosePseudonyms: byStaff(false),
  offerTimeZone: byStaff("Europe/London"),
  controlTables: byStaff((site: TestSite) => site.command({ type: "announce", text: "Hello" })),
  revealActivity: byStaff(() => ({ id: nanoid(), activity: 1 }), /nothing to reveal/),
  giveSeat: byStaff(({ person, table }: TestSite) => ({ id: nanoid(), table, person })),
  watchBots: byStaff(2, /sample class/),
  takeSeat: byStaff(({ table }: TestSite) => ({ id: nanoid(), table }), /sample class/),
  setBookmark: byStaff(
    ({ table }: TestSite) => ({ table, line: { at: 1, text: "A line" }, note: "Note" }),
    /history/,
  ),
  launchActivity: byStaff((site: TestSite) => site.plan(2), /gone away/),
  readTeachingNote: byStaff("job-offer"),
  keepSettings: byStaff({ game: "promotion", byGame: {} }),
  addPaperPlayer: byStaff("Ana Without a Phone"),
  keepPlan: byStaff({
    revision: 1,
    seed: 1,
    plan: { at: {}, left: {}, placed: [], held: true },
    launched: 0,
    terms: "",
    guests: 0,
  }),
  keepLesson: byStaff({ revision: 0, startsAt: "", games: [] }),
  readAgenda: byStaff(null),
  handOutBriefs: byStaff({ game: "none", handedOut: true }, /Plan the tables/),
  doHomework: byLink({ scenario: "job-offer", step: { type: "open-brief" } }, /homework/),
  practiseHomework: byLink({ game: "promotion", moves: [] }),
  callStudents: byStaff({ about: "ready", open: true }),
  makeZoomRooms: byStaff((site: TestSite) => site.plan(2).tables),
  chooseAddress: byStaff({ adapter: null, publicUrl: "https://class.example.edu" }),
  presentSlides: byStaff(() => ({ id: nanoid(), activity: 1, command: { type: "stop" } })),
  keepOwnSlide: byStaff({ activity: 9, id: "own-1", content: null }, /no such game/),
  setQuestions: byStaff([{ kind: "text", text: "What did you learn?" }]),
  askConsent: byStaff("Research"),
  releaseReports: byStaff({ activity: 1, released: true }),
  readAnswers: byStaff(1),
  changeAttendee: byStaff(({ person }: TestSite) => ({
    person,
    change: { type: "rename", name: SECRETS.name },
  })),
  compareClassList: byStaff({ people: [], replace: true }),
  addClassList: byStaff({ people: [{ name: "Listed", email: null, group: "A" }], replace: false }),
  lockDoor: byStaff(false),
  assignReflection: byStaff(
    { question: "Why?", outOf: 10, when: { type: "in-class", minutes: 9 } },
    /of a course/,
  ),
  markReflection: bySignedInStaff(
    ({ person }: TestSite) => ({ person, mark: 7, comment: "Good" }),
    /no reflection/,
  ),
  returnMarks: bySignedInStaff(true, /no reflection/),
  endReflection: byStaff("close"),
  pairDevice: bySignedInStaff("12345", /six digits/),
  unpairDevice: bySignedInStaff("none"),

  poolSections: byItsInstructor({ activity: 1, pooled: false }),
  labelSession: byItsInstructor(labels),
  duplicateSession: byItsInstructor(labels),
  shareSession: byItsInstructor("helper@example.edu"),
  unshareSession: byItsInstructor(emailOf("nobody")),
  archiveSession: byItsInstructor(false),
  removeSession: byItsInstructor(undefined),
  removeCourse: inCourse(undefined),
  // It signs out only the browser that sends it.
  leaveSession: inSession(ROLES, "code")(undefined),
  unpairThisDevice: { may: ROLES, args: () => [] },
  trySampleClass: { may: ACCOUNTS, args: () => [] },
};

export interface Route {
  may: readonly Role[];
  /** What is asked for, when that is more than the route's own name. */
  at?: (site: TestSite) => string;
  query?: string;
  /** Others may get an answer too, but only these get one that holds this. */
  shows?: string;
  /** Makes it a POST. */
  body?: string;
}

const open: Route = { may: ROLES };
const staff = (query = ""): Route => ({ may: STAFF, query });
const file = (query: string): Route => ({ may: SIGNED_IN_STAFF, query });
/** Files are slow to make and have tests of their own, so these ask for one that is not there. */
const missing = (query: string): Route => ({ ...file(query), shows: "no such game" });
const chart = "activity=1&format=svg&chart=none";

export const ROUTES: Record<string, Route> = {
  "/": { may: ROLES, query: "code=AAAAA" },
  "/api/health": open,
  "/help": open,
  "/help/[reader]/[page]": { ...open, shows: "Keep apart" },
  "/api/auth/[...nextauth]": { may: ACCOUNTS, at: () => "/api/auth/session", shows: "signIn" },
  "/sign-in": { may: ROLES.filter((role) => !ACCOUNTS.some((each) => each === role)) },
  "/setup/[token]": { may: ONLY_WITH_ITS_KEY, shows: 'type="password"' },
  "/invitation/[token]": { may: ONLY_WITH_ITS_KEY, shows: 'type="password"' },
  "/report/[token]": { may: ONLY_WITH_ITS_KEY, shows: SECRETS.name },
  "/report/[token]/pdf": { may: ONLY_WITH_ITS_KEY },
  "/pair": { may: ["paired device", "device of another session"], shows: "Class of" },
  "/pair/state": open,
  "/account": { may: ACCOUNTS },
  "/account/backup": { may: ["owner"] },
  "/sessions/gone": open,
  "/sessions/export/[id]": { may: ["instructor"] },
  "/sessions/import": { may: ACCOUNTS, body: "not a session", shows: "Corner Office" },
  "/sessions": { may: SIGNED_IN_STAFF, shows: "Class of" },

  "/courses/[course]/links": { may: ["instructor"], shows: "own briefs" },
  "/courses/[course]/links/file": { may: ["instructor"] },
  "/courses/[course]/term": { may: ["instructor"], shows: "ttendance" },
  "/courses/[course]/marks": { may: ["instructor"], shows: "What counts" },
  "/courses/[course]/marks/file": { may: ["instructor"], query: "for=canvas" },
  "/courses/[course]/students": { may: ["instructor"], shows: "Import a list" },
  "/courses/[course]/students/roster": {
    may: ["instructor"],
    query: "pasted",
    body: "Ada Example",
  },
  "/courses/[course]": { may: ["instructor"], shows: SECRETS.course },

  "/library": { may: ACCOUNTS, shows: "Teaching note" },
  "/library/import": { may: ACCOUNTS, body: "not a case", shows: "not valid JSON" },
  "/library/[scenario]": { may: ["instructor"], shows: SECRETS.brief },
  "/library/[scenario]/briefs": { may: ["instructor"], shows: SECRETS.brief },
  "/library/[scenario]/file": { may: ["instructor"], shows: SECRETS.brief },
  "/library/[scenario]/draft": { may: ["instructor"], body: "{}", shows: "not understood" },
  "/library/[scenario]/trial": { may: ["instructor"], body: "{}", shows: "isDeal" },

  "/me": { may: LINKED, shows: SECRETS.enrolled },
  "/me/link/[token]": { may: ONLY_WITH_ITS_KEY },
  "/me/[session]/draft": { may: LINKED, body: "{}", shows: "not understood" },
  "/me/[session]/report": {
    may: LINKED,
    at: ({ weekTable }) => `/me/[session]/report?table=${weekTable}`,
    shows: SECRETS.enrolled,
  },
  "/me/[session]/practice": {
    may: LINKED,
    query: "game=promotion",
    shows: SECRETS.enrolled,
  },
  "/me/sign-out": { ...open, body: "{}" },
  "/me/[session]": { may: LINKED, shows: SECRETS.enrolled },

  "/play/[code]": { may: ["student"], shows: SECRETS.talk },
  "/play/[code]/stream": { may: ["student"], query: "poll", shows: SECRETS.talk },
  "/play/[code]/names": { ...open, query: "typed=a" },
  "/play/[code]/reflection": { may: STUDENTS, shows: "no reflection to write" },
  "/play/[code]/reflection/draft": { may: STUDENTS, body: "{}", shows: "not understood" },
  "/play/[code]/reports": { may: STUDENTS, shows: "/report/" },

  "/projector/[id]": staff(),
  "/projector/[id]/stream": staff(),
  "/sessions/[id]": { may: STAFF, shows: "/live" },
  "/sessions/[id]/stream": staff(),
  "/sessions/[id]/devices": { may: SIGNED_IN_STAFF },
  "/sessions/[id]/tables/lengths": { may: STAFF, query: "for=1", shows: "not understood" },
  "/sessions/[id]/lobby": staff(),
  "/sessions/[id]/lobby/reach": staff(),
  "/sessions/[id]/people/roster": { ...staff("pasted"), body: "Ada Example\nBo Example" },
  "/sessions/[id]/reflections": {
    may: ["instructor"],
    at: () => "/sessions/[session]/reflections",
    shows: "Read and mark",
  },
  "/sessions/[id]/reflections/read": {
    may: ["instructor"],
    at: () => "/sessions/[session]/reflections/read",
    shows: "Why?",
  },
  "/sessions/[id]/tables": staff(),
  "/sessions/[id]/tables/handouts": missing("game=none"),
  "/sessions/print/[id]": staff(),
  "/sessions/[id]/live": staff(),
  "/sessions/[id]/live/[table]": staff(),
  "/sessions/[id]/debrief": staff("activity=1&table=1"),
  "/sessions/[id]/debrief/stream": staff("activity=1"),
  "/sessions/[id]/debrief/chart": missing(`table=1&${chart}`),
  "/sessions/[id]/debrief/document": file("activity=1&format=zip&naming=names"),
  "/sessions/[id]/debrief/participation": file("activity=1"),
  "/sessions/[id]/debrief/replay": staff("activity=1&table=1&turn=1"),
  "/sessions/[id]/debrief/compare": staff(),
  "/sessions/[id]/debrief/compare/chart": missing(chart),
  "/sessions/[id]/debrief/present": staff("activity=1"),
  "/sessions/[id]/debrief/present/picture": { ...staff("picture=none"), shows: "no such picture" },
  "/sessions/[id]/debrief/present/stream": staff("activity=1"),
  "/sessions/[id]/debrief/survey": staff("activity=1"),
  "/sessions/[id]/debrief/survey/stream": staff("activity=1"),
  "/sessions/[id]/debrief/survey/reports": missing("activity=2"),
  "/sessions/[id]/debrief/survey/report": {
    may: SIGNED_IN_STAFF,
    at: ({ person }) => `/sessions/[id]/debrief/survey/report?activity=1&table=1&person=${person}`,
  },
  "/sessions/[id]/debrief/survey/report/pdf": missing("activity=1&table=1&person=none"),
};
