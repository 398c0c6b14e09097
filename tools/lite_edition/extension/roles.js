// JupyterLab leaves a cell without a role, and its editor without a name, for a screen reader.
export function nameTheCells(notebook) {
  const name = () => {
    for (const cell of notebook.widgets) {
      cell.node.role = "article";
      cell.ready.then(() => {
        cell.node.querySelector(".cm-content")?.setAttribute("aria-label", "The cell's source");
      });
    }
  };
  name();
  notebook.model.cells.changed.connect(name);
}
