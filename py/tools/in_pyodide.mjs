// Runs a Python script in the site's own Pyodide: node in_pyodide.mjs ROOT OUT SCRIPT
// The script sees the two folders as /project and /out.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [project, out, script] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", project);
pyodide.mountNodeFS("/out", out);
await pyodide.runPythonAsync(readFileSync(script, "utf8"));
