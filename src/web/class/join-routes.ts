import { type Context, Hono } from "hono";
import * as z from "zod";
import type { Saves } from "../../app/saves.ts";
import { Refusal } from "../../core/refusal.ts";
import { localeOf, readJson } from "../server/http.ts";
import { Allowance } from "./allowance.ts";
import { deviceOf, giveNewDeviceCookie, memberAt } from "./cookies.ts";
import { addressOf, refuseUntil } from "./guards.ts";
import { classPage, wordsFor } from "./page.ts";
import type { RollJson, WelcomeJson } from "./protocol.ts";
import { signedOut } from "./roll.ts";
import {
  byName,
  type Class,
  changeSchool,
  classIn,
  pupilIn,
  readSchool,
  type School,
  withClass,
  withPupil,
} from "./school.ts";
import { readCode } from "./secrets.ts";

/** A child who keeps guessing runs out long before an address does, which the whole class may share. */
function codeChecker(): (c: Context, school: School, typed: string) => Class {
  const ofDevice = new Allowance({ atOnce: 5, perSecond: 1 / 5 });
  const ofAddress = new Allowance({ atOnce: 30, perSecond: 1 });
  return (c, { classes }, typed) => {
    const address = addressOf(c);
    const device = deviceOf(c) ?? address;
    // The right code must wait too, or a guesser would not be slowed.
    refuseUntil(
      c,
      Math.max(ofDevice.waitFor(device), ofAddress.waitFor(address)),
      "classroom-too-many-codes",
    );
    const code = readCode(typed);
    const found = classes.find((group) => group.code === code);
    if (found) return found;
    ofDevice.spend(device);
    ofAddress.spend(address);
    throw new Refusal("classroom-wrong-code");
  };
}

function rollOf(locale: string, { settings, pupils }: Class): RollJson {
  return {
    name: settings.name,
    pupils: byName(locale, pupils).map(({ device, ...pupil }) => ({
      ...pupil,
      isTaken: device !== undefined,
    })),
  };
}

function withoutDevice(school: School, device: string | undefined): School {
  return {
    ...school,
    classes: school.classes.map((group) => signedOut(group, (pupil) => pupil.device === device)),
  };
}

function withNameTaken(school: School, classId: string, pupilId: string, device: string): School {
  const freed = withoutDevice(school, device);
  const group = classIn(freed, classId);
  const pupil = pupilIn(group, pupilId);
  if (pupil.device) throw new Refusal("classroom-name-taken", { name: pupil.name });
  return withClass(freed, withPupil(group, { ...pupil, device }));
}

export function joinRoutes(saves: Saves): Hono {
  const classWithCode = codeChecker();
  return new Hono()
    .get("/", classPage())
    .get("/join/welcome", async (c) => {
      const member = memberAt(c, await readSchool(saves));
      if (!member) giveNewDeviceCookie(c);
      const me = member && {
        name: member.pupil.name,
        classId: member.group.id,
        className: member.group.settings.name,
      };
      return c.json({ ...wordsFor(localeOf(c)), me } satisfies WelcomeJson);
    })
    .post("/join/code", async (c) => {
      const { code } = await readJson(c, z.object({ code: z.string() }));
      return c.json({ id: classWithCode(c, await readSchool(saves), code).id });
    })
    .get("/join/classes/:id", async (c) =>
      c.json(rollOf(localeOf(c), classIn(await readSchool(saves), c.req.param("id")))),
    )
    .post("/join/classes/:id", async (c) => {
      const { pupil } = await readJson(c, z.object({ pupil: z.string() }));
      const device = deviceOf(c);
      if (!device) throw new Refusal("classroom-needs-cookies");
      await changeSchool(saves, (school) => withNameTaken(school, c.req.param("id"), pupil, device));
      return c.json({});
    })
    .post("/join/leave", async (c) => {
      await readJson(c, z.object({}));
      if (memberAt(c, await readSchool(saves)))
        await changeSchool(saves, (school) => withoutDevice(school, deviceOf(c)));
      giveNewDeviceCookie(c);
      return c.json({});
    });
}
