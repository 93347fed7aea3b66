// The ticked slides. Each is moved by its handle: with a mouse, a finger, or the arrow keys.

import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from "@dnd-kit/core";
import {
  arrayMove,
  SortableContext,
  useSortable,
  verticalListSortingStrategy,
} from "@dnd-kit/sortable";
import clsx from "clsx";
import { GripVertical } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import type { ListedSlide } from "@/lib/live/slides-source";
import { SlideRow, type RowProps } from "./slide-row";

const POINTER = { activationConstraint: { distance: 4 } };
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
const quiet = (): undefined => undefined;
/** The list says where a slide went, by its title. */
const ACCESSIBILITY = {
  announcements: { onDragStart: quiet, onDragOver: quiet, onDragEnd: quiet, onDragCancel: quiet },
  screenReaderInstructions: { draggable: "The up and down arrows move this slide." },
};

export function LessonOrder({ slides, ...row }: RowProps & { slides: ListedSlide[] }): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor, POINTER));
  const contextId = useId();
  const [news, setNews] = useState("");
  const stored = slides.filter(({ follows }) => !follows).map(({ id }) => id);
  // A slide stays where it was dropped until the server's order comes.
  const [dropped, setDropped] = useState<{ order: string[]; over: string } | null>(null);
  if (dropped && dropped.over !== stored.join()) setDropped(null);
  const order = dropped?.order ?? stored;

  async function move(slide: string, to: number): Promise<void> {
    const from = order.indexOf(slide);
    if (to === from || !order[to]) return;
    const moved = arrayMove(order, from, to);
    setDropped({ order: moved, over: stored.join() });
    setNews(`${slides.find(({ id }) => id === slide)?.title} is now ${to + 1} of ${order.length}.`);
    if (!(await row.ask({ type: "move", slide, before: moved[to + 1] ?? null }))) setDropped(null);
  }

  return (
    <DndContext
      id={contextId}
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={ACCESSIBILITY}
      onDragEnd={({ active, over }) => move(`${active.id}`, order.indexOf(`${over?.id}`))}
    >
      <SortableContext items={order} strategy={verticalListSortingStrategy}>
        <ol aria-label="The lesson">
          {order.map((id, index) => (
            <Movable
              key={id}
              id={id}
              slides={slides.filter((slide) => slide.id === id || slide.follows === id)}
              onStep={(step) => move(id, index + step)}
              {...row}
            />
          ))}
        </ol>
      </SortableContext>
      <p aria-live="polite" className="sr-only">
        {news}
      </p>
    </DndContext>
  );
}

interface MovableProps extends RowProps {
  id: string;
  /** One slide, or a guess and its answer. */
  slides: ListedSlide[];
  onStep: (step: number) => void;
}

function Movable({ id, slides, onStep, ...row }: MovableProps): ReactNode {
  const { attributes, listeners, setNodeRef, transform, transition, isDragging } = useSortable({
    id,
  });
  return (
    <li
      ref={setNodeRef}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
      className={clsx(isDragging && "relative z-10 rounded-lg bg-card shadow-lifted")}
    >
      {slides.map((slide) => (
        <SlideRow key={slide.id} slide={slide} {...row}>
          {slide.id === id && (
            <button
              {...attributes}
              {...listeners}
              aria-label={`Move ${slide.title}`}
              title="Drag, or use the up and down arrows"
              className="flex w-8 shrink-0 cursor-grab touch-none items-center justify-center self-stretch rounded-lg text-soft max-md:w-11"
              // After a drag the arrows must turn slides again, and not go on moving this one.
              onMouseDown={(event) => event.preventDefault()}
              onKeyDown={(event) => {
                const step = STEPS[event.key];
                if (!step) return;
                event.preventDefault();
                event.stopPropagation();
                onStep(step);
              }}
            >
              <GripVertical className="size-4" />
            </button>
          )}
        </SlideRow>
      ))}
    </li>
  );
}
