# Turns one command's --help into a subsection of the manual page.

function roff(text) {
  gsub(/\\/, "\\e", text)
  gsub(/-/, "\\-", text)
  gsub(/`/, "'", text)
  return "\\&" text
}

NR == 1 { purpose = $0 }
sub(/^Usage: /, "") { print ".SS " roff($0); print roff(purpose) "." }

# An option or operand, and after two spaces or on the next line, what it does.
/^  [^ ]/ && !/--help/ {
  split(substr($0, 3), columns, /  +/)
  sub(/ (REQUIRED|Excludes:|Needs:).*/, "", columns[1])
  name = value = columns[1]
  sub(/ .*/, "", name)
  sub(/^[^ ]*/, "", value)
  print ".TP"
  print "\\fB" roff(name) "\\fI" roff(value) "\\fR"
  if (columns[2] != "") print roff(columns[2]) "."
  in_entry = 1
  next
}
in_entry && sub(/^   +/, "") { print roff($0) "."; next }
{ in_entry = 0 }
