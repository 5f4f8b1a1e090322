"use client";

import { closestCenter, DndContext, MouseSensor, TouchSensor, useSensor, useSensors } from "@dnd-kit/core";
import { SortableContext, useSortable, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { useId, type ReactNode } from "react";
import { classes } from "./classes";

const MOUSE = { activationConstraint: { distance: 8 } };
/** A finger that moves at once is scrolling. */
const TOUCH = { activationConstraint: { delay: 300, tolerance: 8 } };

interface Props {
  ids: string[];
  disabled: boolean;
  onMove: (from: number, to: number) => void;
  children: ReactNode;
}

/** A list whose rows can be dragged with a mouse, or after a long press. */
export function Sortable({ ids, disabled, onMove, children }: Props): ReactNode {
  return (
    <DndContext
      id={useId()}
      sensors={useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH))}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) =>
        over && over.id !== active.id && onMove(ids.indexOf(String(active.id)), ids.indexOf(String(over.id)))
      }
    >
      <SortableContext items={ids} disabled={disabled} strategy={verticalListSortingStrategy}>
        {children}
      </SortableContext>
    </DndContext>
  );
}

export function SortableRow({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const { setNodeRef, listeners, transform, isDragging } = useSortable({ id, transition: null });
  return (
    <li
      ref={setNodeRef}
      {...listeners}
      style={transform ? { translate: `0 ${transform.y}px` } : undefined}
      className={classes("select-none", isDragging && "relative z-10 rounded-xl bg-raised shadow-xl")}
    >
      {children}
    </li>
  );
}
