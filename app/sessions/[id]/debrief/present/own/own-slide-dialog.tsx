import { nanoid } from "nanoid";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { Form } from "@/app/_ui/controls/form";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import {
  LARGEST_PICTURE_MB,
  LONGEST_SLIDE_TEXT,
  LONGEST_SLIDE_TITLE,
} from "@/lib/exports/present/limits";
import type { OwnSlideDraft } from "@/lib/live/slides-source";
import type { Place } from "../../address";
import { keepOwnSlide } from "../actions";
import { PICTURE_TYPES, shrinkPicture } from "./shrink-picture";

interface OwnSlideDialogProps {
  place: Place;
  /** Null for a new slide. */
  slide: OwnSlideDraft | null;
  onClose: () => void;
}

export function OwnSlideDialog({ place, slide, onClose }: OwnSlideDialogProps): ReactNode {
  const { sessionId, activity } = place;
  const [id] = useState(() => slide?.id ?? `own-${nanoid(12)}`);
  const [jpeg, setJpeg] = useState<string | null>();
  const [removing, setRemoving] = useState(false);
  const { problem, pending, attempt } = useAttempt();
  const picture = jpeg === undefined ? slide?.picture : jpeg && `data:image/jpeg;base64,${jpeg}`;
  const keep = (content: object | null): void =>
    attempt(() => keepOwnSlide(sessionId, { activity, id, content }), onClose);

  return (
    <Dialog title={slide ? "Edit your slide" : "Add a slide"} onClose={onClose}>
      <Form
        className="flex flex-col gap-3"
        onSubmit={(fields) => keep({ title: fields.get("title"), text: fields.get("text"), jpeg })}
      >
        <TextField
          label="Title"
          name="title"
          required
          maxLength={LONGEST_SLIDE_TITLE}
          defaultValue={slide?.title}
        />
        <label className="flex flex-col gap-1 text-sm font-medium">
          Text
          <textarea
            name="text"
            rows={4}
            className="field py-2 font-normal"
            placeholder="One point on each line"
            maxLength={LONGEST_SLIDE_TEXT}
            defaultValue={slide?.text}
          />
        </label>
        {picture ? (
          <div className="flex items-end gap-3">
            {/* eslint-disable-next-line @next/next/no-img-element -- Its size is not known here. */}
            <img src={picture} alt="On the slide" className="max-h-32 min-w-0 rounded-lg border" />
            <Button onClick={() => setJpeg(null)}>Take the picture off</Button>
          </div>
        ) : (
          <TextField
            label="Picture"
            hint={`Optional. A PNG or a JPEG of up to ${LARGEST_PICTURE_MB} MB.`}
            type="file"
            accept={PICTURE_TYPES.join()}
            className="py-2 file:mr-3 file:font-medium file:text-accent"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              target.value = "";
              if (file) attempt(() => shrinkPicture(file), setJpeg);
            }}
          />
        )}
        <Problem>{problem}</Problem>
        <div className="mt-1 flex justify-end gap-2">
          {slide && (
            <Button
              tone={removing ? "bad" : "quiet"}
              className="mr-auto"
              disabled={pending}
              onClick={() => (removing ? keep(null) : setRemoving(true))}
            >
              {removing ? "Remove it for good" : "Remove the slide"}
            </Button>
          )}
          <Button type="submit" tone="primary" disabled={pending}>
            {slide ? "Save" : "Add the slide"}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
