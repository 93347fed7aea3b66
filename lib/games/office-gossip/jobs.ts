/** What a demoted manager may become. Events store the key, so a key must never be removed. */
export const JOBS = {
  stapler: "Keeper of the Stapler",
  toner: "Toner Sommelier",
  "paper-jams": "Head of Paper Jams",
  fridge: "Fridge Archaeologist",
  lanyards: "Lanyard Untangler",
  "reply-all": "Reply-All Warden",
  ferns: "Plastic Fern Waterer",
  mute: "Chief Unmuting Officer",
  biscuits: "Biscuit Auditor",
  "car-park": "Car Park Liaison",
  whiteboards: "Whiteboard Restorer",
  lift: "Lift Button Analyst",
  mugs: "Curator of Lost Mugs",
  "hold-music": "Hold Music Composer",
  chairs: "Swivel Chair Test Pilot",
  thermostat: "Thermostat Diplomat",
  shredder: "Shredder’s Apprentice",
  cards: "Leaving Card Courier",
  cables: "Director of Spare Cables",
  fax: "Fax Machine Companion",
  basement: "Envoy to the Basement",
} as const;

export type Job = keyof typeof JOBS;

export const ALL_JOBS = Object.keys(JOBS) as Job[];
