// The browser decodes a picture, so a phone's photo comes upright, and without where it was taken.

import { accept, refuse, type Result } from "@/lib/engine/result";
import {
  LARGEST_PICTURE_FILE,
  LARGEST_PICTURE_MB,
  STORED_PICTURE,
} from "@/lib/exports/present/limits";

export const PICTURE_TYPES = ["image/png", "image/jpeg"];

/** Gives a JPEG in base64 that is small enough to store. */
export async function shrinkPicture(file: File): Promise<Result<string>> {
  if (!PICTURE_TYPES.includes(file.type))
    return refuse(`“${file.name}” is not a PNG or a JPEG. Save it as one of those first.`);
  if (file.size > LARGEST_PICTURE_FILE)
    return refuse(
      `A picture can be ${LARGEST_PICTURE_MB} MB at most, and “${file.name}” is larger.`,
    );
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return refuse(`“${file.name}” is damaged, or is not really a PNG or a JPEG.`);

  const { width, height, base64 } = STORED_PICTURE;
  for (let scale = Math.min(1, width / picture.width, height / picture.height); ; scale *= 0.85) {
    const jpeg = asJpeg(picture, scale);
    if (jpeg.length <= base64) return accept(jpeg);
  }
}

function asJpeg(picture: ImageBitmap, scale: number): string {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  // What is transparent takes the slide's colour, and would otherwise be black.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.88).replace(/^.*,/, "");
}
