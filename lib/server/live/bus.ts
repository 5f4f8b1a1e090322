import { EventEmitter } from "node:events";
import { newId } from "../ids";
import { Presence } from "./presence";

export const NOTICE_CHANNEL = "tableside";

/** In place of a revision: someone's access has changed, so every stream must check its own. */
export const RECHECK = 0;

/** Tells this process's streams that a campaign has reached a new revision. */
export class Bus {
  /** Signs this process's notices, so that it can pass over them when they come back. */
  readonly id = newId();
  readonly presence = new Presence();
  private readonly emitter = new EventEmitter().setMaxListeners(0);

  publish(campaignId: string, revision: number): void {
    this.emitter.emit(`campaign ${campaignId}`, revision);
  }

  hear(campaignId: string, seatId: string): void {
    if (this.presence.hear(seatId)) this.publish(campaignId, RECHECK);
  }
  subscribe(campaignId: string, listener: (revision: number) => void): () => void {
    this.emitter.on(`campaign ${campaignId}`, listener);
    return () => this.emitter.off(`campaign ${campaignId}`, listener);
  }
}
