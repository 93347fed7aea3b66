"use client";

import { useState, type ReactNode } from "react";
import { Dialog } from "@/app/_ui/controls/dialog";

const POINTS = {
  "What is stored":
    "Your name, your moves, what you type, and your survey answers. If you are on a class list, your e-mail address and group too, and in a course your attendance, reflections and marks. A cookie keeps your seat.",
  "Your instructor":
    "They and their assistants can read all of it, including private messages and who gave which rating. They may show your moves to the class, secret ones too, under your name.",
  "Your classmates":
    "They see your name, your open moves, and what you say to them. They see ratings only as averages, and never who gave one.",
  "Anyone else":
    "It stays on the computer that runs this class, until your instructor deletes or exports it. The app sends nothing anywhere, and has no adverts or trackers.",
  "Your choices":
    "Ask your instructor to erase you, and your name, words and answers go. Your moves stay, under no name. If you are asked about research use, you are free to say no.",
};

/** For the foot of the page on which a student joins. */
export function PrivacyNotice(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      Your name, moves, messages and answers are stored. Your instructor can read them all, private
      messages too.{" "}
      <button
        type="button"
        className="font-medium text-ink underline"
        onClick={() => setOpen(true)}
      >
        More on privacy
      </button>
      {open && (
        <Dialog title="Your privacy" onClose={() => setOpen(false)}>
          <dl className="space-y-3 text-sm text-wrap">
            {Object.entries(POINTS).map(([topic, text]) => (
              <div key={topic}>
                <dt className="font-semibold">{topic}</dt>
                <dd className="text-soft">{text}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
