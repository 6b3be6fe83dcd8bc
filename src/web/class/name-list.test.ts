import { expect, test } from "vitest";
import { namesIn } from "./name-list.ts";

test.each([
  "Ada\nBo\nCy",
  "\uFEFF Ada \r\n\r\nBo\u00a0\r\n\u200b\r\nCy\r\n",
  "Ada, Bo,Cy,",
  "Ada, Bo,\nCy",
  "Ada; Bo; Cy",
  "Ada\tBo\tCy",
  "Ada、Bo，Cy",
  "1. Ada\n2) Bo\n(3) Cy",
  "1.Ada\n2 - Bo\n3 Cy",
  "１．Ada\n２　Bo\n③Cy",
  "1. Ada 2. Bo 3. Cy",
  "1.\tAda\n2.\tBo\n3.\tCy",
  "- Ada\n• Bo\n*\tCy",
  'Name\n"Ada"\n"Bo"\n"Cy"',
  "No.\t氏名\n1\tAda\n2\tBo\n3\tCy",
  "Prénom;E-mail\nAda;ada@example.test\nBo;bo@example.test\nCy;",
])("%j is Ada, Bo and Cy", (pasted) => {
  expect(namesIn(pasted)).toEqual(["Ada", "Bo", "Cy"]);
});

test.each([
  ["1\n2\n10", ["1", "2", "10"]],
  ["7, 8", ["7", "8"]],
  ["Sam 1\nSam 2", ["Sam 1", "Sam 2"]],
  ["Mary-Jane O’Neil\nSam B.\n山田　花子", ["Mary-Jane O’Neil", "Sam B.", "山田 花子"]],
  ['"Lee, Ada"\n"Ray, Bo"', ["Lee, Ada", "Ray, Bo"]],
  ["Lee, Ada\nRay, Bo\nOh, Cy", ["Lee Ada", "Ray Bo", "Oh Cy"]],
  ["Ada, Bo,\nCy, Di,\nEd, Flo", ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]],
  ["First name\tLast name\nAda\tLee\nBo\t\nCy\tOh", ["Ada Lee", "Bo", "Cy Oh"]],
  ["First name\tLast name\nAda\tLee", ["Ada Lee"]],
  ["", []],
])("%j is %j", (pasted, names) => {
  expect(namesIn(pasted)).toEqual(names);
});
