// GAUNTLET_SOLUTION

{
  // @ts-ignore: a judge need not have Node's type declarations.
  const text: string = require("fs").readFileSync(0, "utf8");
  const table = text.trim().split("\n").map((line) => line.split(" ").map(Number));
  console.log(GAUNTLET_FUNCTION(table.slice(1), table[0][2]) ? "true" : "false");
}
