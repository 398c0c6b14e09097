// What a Jupyter server does for the course, done in the page.
const LIVE_WIDGET = "application/vnd.jupyter.widget-view+json";
const WIDGET_STATE = "application/vnd.jupyter.widget-state+json";
const NO_PICTURE = "<p><i>To bring this back, press Run All Cells.</i></p>";

export const isOurWidget = (output) => String(output.data?.["text/html"]).includes("pz-footnote");

// As puzzlelib/course/saving.py, which gives the reason. Here every reload ends the kernel, so
// widgets that are not ours are seen to as well.
function asStored(live) {
  const notebook = structuredClone(live);
  const models = notebook.metadata.widgets?.[WIDGET_STATE]?.state ?? {};
  for (const output of notebook.cells.flatMap((cell) => cell.outputs ?? [])) {
    // A server joins a file's lines. JupyterLab would put commas between them.
    if (Array.isArray(output.text)) output.text = output.text.join("");
    const { data } = output;
    if (!data?.[LIVE_WIDGET] || models[data[LIVE_WIDGET].model_id]) continue;
    if (!isOurWidget(output)) data["text/html"] = [data["text/html"], NO_PICTURE].flat().join("");
    delete data[LIVE_WIDGET];
  }
  return notebook;
}

function keepPictures(contents) {
  const save = contents.save.bind(contents);
  contents.save = (path, model, ...rest) => {
    if (model?.type !== "notebook" || !model.content?.cells) return save(path, model, ...rest);
    return save(path, { ...model, content: asStored(model.content) }, ...rest);
  };
}

// A kept game is known by its notebook's name, which a server would tell the kernel.
function nameTheNotebook(kernel, panel) {
  const execute = kernel.requestExecute.bind(kernel);
  kernel.requestExecute = (content, dispose, metadata) =>
    execute(content, dispose, { ...metadata, notebook: panel.context.path });
}

// Nothing but a restart reaches a running cell. JupyterLab asks before it restarts.
function stopByRestarting(kernel, commands) {
  kernel.interrupt = async () => {
    if (kernel.status === "busy") await commands.execute("notebook:restart-kernel");
  };
}

function activate(app) {
  keepPictures(app.serviceManager.contents);
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel) {
      panel.sessionContext.kernelChanged.connect((_, { newValue: kernel }) => {
        if (!kernel) return;
        nameTheNotebook(kernel, panel);
        stopByRestarting(kernel, app.commands);
      });
    },
  });
}

export const plugins = () => [{ id: "puzzlelib-lite:server", autoStart: true, activate }];
