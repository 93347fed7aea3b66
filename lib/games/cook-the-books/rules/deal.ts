import { difference } from "es-toolkit";
import type { Seat } from "@/lib/engine/seat";
import { byCompany, COMPANIES, type Company, type Identity } from "../pieces";
import type { State } from "../state";
import type { Step } from "../types";

export function begin(step: Step): void {
  const { setup, seats, options } = step.state;
  if (setup.blindDeck) {
    const identities = step.random.shuffle(setup.blindDeck).slice(0, seats.length);
    step.emit({ type: "jobs-dealt", identities });
  } else if (options.companies === "pick") {
    step.emit({ type: "picking-began" });
  } else {
    dealJobs(step);
  }
}

export function companiesWithRoom({ members, setup }: State): Company[] {
  return COMPANIES.filter((company) => members[company].length < setup.companyLimit);
}

/** Places at random whoever has no company yet, then deals each company's jobs. */
export function dealJobs(step: Step): void {
  const { random } = step;
  const placed = Object.values(step.state.members).flat();
  for (const seat of random.shuffle(difference(step.state.seats, placed))) {
    const company = random.pick(companiesWithRoom(step.state));
    step.emit({ type: "company-joined", seat, company });
  }

  const { members, setup, seats } = step.state;
  // The hippie's card lies at the bottom of a company's pile, so it goes to whoever fills it.
  const hippie = byCompany((company) =>
    setup.hippies ? members[company][setup.companyLimit - 1] : undefined,
  );
  const auditor = byCompany((company) =>
    random.pick(members[company].filter((seat) => seat !== hippie[company])),
  );
  const identityFor = (seat: Seat): Identity => {
    const company = members.a.includes(seat) ? "a" : "b";
    if (seat === hippie[company]) return { job: "hippie", company };
    return { job: seat === auditor[company] ? "auditor" : "accountant", company };
  };
  step.emit({ type: "jobs-dealt", identities: seats.map(identityFor) });
}
