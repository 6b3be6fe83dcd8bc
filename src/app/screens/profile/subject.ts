import { Refusal } from "../../../core/refusal.ts";
import type { Values } from "../../../core/view.ts";
import { UnreadableSave } from "../../../store/errors.ts";
import { logFault } from "../../faults.ts";
import { everywhere } from "../../records/boards.ts";
import { type Profile, profileDocument } from "../../records/profile.ts";
import { catchUpRecords } from "../../runs/current.ts";
import type { Turn } from "../../turn.ts";

/** The player whom a profile's screens are about. */
export interface Subject {
  id: string;
  /** A button has no room for a name, and a profile may hold none. */
  name: string | undefined;
  isOwn: boolean;
  profile: Profile;
  /** The boards whose scores may be shown. */
  scope: string | undefined;
}

async function savedProfile({ saves, log, action }: Turn, id: string): Promise<Profile | undefined> {
  try {
    return await saves.read(profileDocument(id));
  } catch (error) {
    // The usual answer would tell the reader that their own save is damaged.
    if (!(error instanceof UnreadableSave)) throw error;
    throw new Refusal("profile-unreadable", { reference: logFault(log, error, action.id) });
  }
}

/** It only reads. One who stays off the global boards shows no scores but those on this server's. */
async function friend(turn: Turn, id: string): Promise<Subject> {
  const { mentioned, server } = turn.action;
  const saved = await savedProfile(turn, id);
  if (!saved || saved.deleting) throw new Refusal("profile-none");
  const subject = { id, name: mentioned?.name ?? saved.name, isOwn: false };
  return saved.settings.offGlobalBoards
    ? { ...subject, profile: { ...saved, lastRuns: [] }, scope: server }
    : { ...subject, profile: saved, scope: everywhere };
}

/** The command names a friend as `user`, and a button as `of`. */
export async function subjectOf(turn: Turn, { user, of }: Values): Promise<Subject> {
  const { person, mentioned } = turn.action;
  if (user && !mentioned) throw new Refusal("profile-unknown");
  if (mentioned?.bot) throw new Refusal("profile-bot");
  const id = mentioned?.id ?? of ?? person.id;
  if (id !== person.id) return friend(turn, id);
  await catchUpRecords(turn);
  return { ...person, isOwn: true, profile: turn.profile, scope: everywhere };
}
