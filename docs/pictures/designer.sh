# shellcheck shell=bash
# The pictures of the Fyrox editor. It keeps real time, so each step waits for it to come to rest. Needs camera.sh.
: "${program:?}" "${scratch:?}" "${here:?}"

# Its parts, in a window of 1600×900.
readonly PACKS='237 147' NEW='29 358' SAVE='199 358' NEW_LEVEL='410 122' TABLE_TAB='460 93' ART_TAB='75 388'
readonly BACKDROP='170 494' LAYERS_TAB='1360 38' PACK_TITLE='1480 493' LEVEL_NAME='1480 474' FAIR_MEDALS='1355 265'
readonly SPHERES='1520 553' SPEED='1520 679' VIEWPORT='800 660'

# Until it has hardly used the processor for half a second.
settle() {
  local before=-9 now
  while now=$(awk '{ print $14 + $15 }' "/proc/$designer/stat") && ((now - before > 8)); do
    before=$now
    sleep 0.5
  done
}

# tap "X Y"...
tap() {
  local place x y
  for place; do
    read -r x y <<<"$place"
    xdotool mousemove "$x" "$y" sleep 0.2 click 1
    settle
  done
}

# drag X Y X Y
drag() {
  xdotool mousemove "$1" "$2" sleep 0.2 mousedown 1 sleep 0.2 mousemove "$3" "$4" sleep 0.3 mouseup 1
  settle
}

# fill_in "X Y" TEXT
fill_in() {
  tap "$1"
  xdotool keydown ctrl key a sleep 0.5 keyup ctrl type --delay 30 "$2"
  xdotool key Return
  settle
}

# Out of any field and any selection, so that the Inspector shows the level.
deselect() {
  tap "$VIEWPORT"
  xdotool key Escape Escape
  settle
}

# open_designer [LEVEL]
open_designer() {
  env -C "$scratch" -u FAIRGROUND_CHECKOUT "$program-editor" "$@" >/dev/null 2>&1 &
  designer=$!
  xdotool search --sync --onlyvisible --name '^FyroxEd' windowfocus --sync sleep 1
  settle
}

# The guide's first steps: a new pack, and its first level with a backdrop.
begin_pack() {
  rsvg-convert "$here/northern-lights.svg" --output "$scratch/northern-lights.png"
  mkdir "$FAIRGROUND_HOME/editor"
  echo "[(file: \"$scratch/northern-lights.png\")]" >"$FAIRGROUND_HOME/editor/pictures.ron"
  open_designer
  tap "$PACKS" "$NEW"
  fill_in "$PACK_TITLE" 'Northern Lights'
  tap "$NEW_LEVEL" "$ART_TAB" "$BACKDROP"
}

# finish_level NAME SPHERES SPEED
finish_level() {
  deselect
  fill_in "$LEVEL_NAME" "$1"
  fill_in "$SPHERES" "$2"
  fill_in "$SPEED" "$3"
  tap "$FAIR_MEDALS" "$SAVE" "$TABLE_TAB"
}

designer-track() {
  open_designer luxor/twin-rivers
  tap '640 768' '700 825'
}

designer-review() {
  open_designer "$here/pit.ron"
  tap '1565 300' '700 768'
}

designer-table() {
  begin_pack
  finish_level Dusk 50 85
  tap "$NEW_LEVEL"
  drag 818 246 818 330
  finish_level Midnight 70 115
  tap "$NEW_LEVEL"
  drag 766 451 766 540
  finish_level 'Polar Night' 90 135
}

designer-art() {
  begin_pack
  drag 82 706 1080 560
  drag 82 649 940 290
  drag 82 649 520 290
  tap "$LAYERS_TAB"
}

# make_designer_picture NAME
make_designer_picture() {
  stop_screen
  start_screen 1600x900
  move_in
  "$1"
  shoot "$1"
  kill "$designer"
  wait "$designer" || true
  stop_screen
  start_screen 1280x720
}
