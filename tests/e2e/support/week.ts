// A course with one session, made by the screens' own actions, which is quicker than by clicks.

import { nanoid } from "nanoid";
import { callAction, builtActions } from "../../support/actions";
import { ask } from "../../support/http";
import type { Classroom } from "./class";

/** It becomes the classroom's session. */
export async function courseWeek(classroom: Classroom, names: string[]) {
  const { app, instructor } = classroom;
  const cookies = await instructor.context().cookies();
  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
  const get = async (path: string) =>
    (await ask(app.loopbackUrl + path, { headers: { cookie } })).text;
  async function act(name: string, ...args: unknown[]) {
    const page = builtActions()
      .get(name)!
      .page.replace(/\[\w+\]/, String(args[0]));
    const result = await callAction(app.loopbackUrl + page, cookie, name, ...args);
    if (!result.ok) throw new Error(result.reason);
    return String(result.value);
  }

  const course = await act("newCourse", `Course ${nanoid(6)}`);
  const people = names.map((name) => ({
    name,
    email: null,
    group: null,
    section: null,
    identifiers: {},
  }));
  await act("addStudents", course, { people, replace: false });
  const id = await act("newCourseSession", course, { title: "Week 1", timeZone: "Europe/London" });
  const links = await get(`/courses/${course}/links/file`);
  const session = `${app.url}/sessions/${id}`;
  await instructor.goto(`${session}/lobby`);
  classroom.code = await instructor.getByTestId("join-code").innerText();
  return {
    id,
    session,
    term: `${app.url}/courses/${course}/term`,
    act: (name: string, sent: unknown) => act(name, id, sent),
    stop: () => act("controlTables", id, { id: nanoid(), table: null, command: { type: "stop" } }),
    linkOf: (name: string) => app.url + new RegExp(`${name}.*(/me/link/\\w+)`).exec(links)![1],
  };
}
