-- For pandoc, when it turns an output's HTML into LaTeX: panels stay side by side.

local function raw(latex)
  return pandoc.RawInline("latex", latex)
end

local function included(image)
  return "\\adjustimage{max size={\\linewidth}{0.85\\textheight}, valign=t}{" .. image.src .. "}"
end

-- As wide as its drawing, but with room for its caption.
local function panel(div)
  local inside = pandoc.utils.blocks_to_inlines(div.content, { raw("\\par\\smallskip ") })
  local centred = div.attributes.style:find("center")
  local drawing = inside[1] and inside[1].t == "Image" and included(inside[1]) or ""
  local least = #inside < 2 and drawing ~= "" and "0pt" or centred and "9em" or "20em"
  local width = "\\ifdim\\wd0>" .. least .. "\\wd0\\else" .. least .. "\\fi"
  local align = centred and "\\centering" or "\\raggedright"
  table.insert(inside, 1, raw("\\sbox0{" .. drawing .. "}\\parbox[t]{" .. width .. "}{" .. align .. "\\small "))
  table.insert(inside, raw("\\medskip}\\hspace{1.5em plus 0pt}\\allowbreak"))
  return inside
end

local function side_by_side(blocks)
  local kept, row = pandoc.List(), nil
  for _, block in ipairs(blocks) do
    if block.t == "Div" and (block.attributes.style or ""):find("inline%-block") then
      if not row then
        row = pandoc.Para({})
        kept:insert(row)
      end
      row.content:extend(panel(block))
    else
      row = nil
      kept:insert(block)
    end
  end
  return kept
end

return {
  { Div = function(div) return div.classes:includes("pz-footnote") and {} or nil end },
  { Blocks = side_by_side },
  { Image = function(image) return raw(included(image)) end },
}
