# shellcheck shell=bash
# Works the program on a virtual screen, tick by tick, and takes what it shows. Needs $program, $scratch and $images.
: "${program:?}" "${scratch:?}" "${images:?}"

# A GIF counts in hundredths of a second, and four ticks are nearly seven of them.
readonly TICKS_A_FRAME=4 FRAME_DELAY=7
filmed=0

# start_screen WIDTHxHEIGHT
start_screen() {
  rm -f "$scratch/display"
  mkfifo "$scratch/display"
  Xvfb -displayfd 3 -screen 0 "$1x24" -fbdir "$scratch" -nolisten tcp -noreset -r 3>"$scratch/display" 2>/dev/null &
  screen=$!
  export DISPLAY WINIT_X11_SCALE_FACTOR=1 FAIRGROUND_HOME=$scratch/home
  DISPLAY=:$(head -n 1 "$scratch/display")
  unset WAYLAND_DISPLAY FAIRGROUND_LOG
  xsetroot -cursor_name left_ptr
}

stop_screen() {
  kill "$screen"
  wait "$screen" || true
}

# launch ARGUMENT...
launch() {
  mkfifo "$scratch/ticks" "$scratch/answers"
  xdotool mousemove 1279 719
  FAIRGROUND_STEPPED=1 "$program" "$@" <"$scratch/ticks" >"$scratch/answers" &
  game=$!
  exec {ticks}>"$scratch/ticks" {answers}<"$scratch/answers"
  rm "$scratch/ticks" "$scratch/answers"
  read -r -u "$answers"
  xdotool search --sync --onlyvisible --name '^Fairground$' windowfocus --sync
}

# The program quits at the end of its input.
quit() {
  exec {ticks}>&-
  wait "$game"
  exec {answers}<&-
}

# pass TICKS
pass() {
  echo "$1" >&"$ticks"
  read -r -u "$answers"
}

# press KEY...
press() { xdotool key "$@" && pass 20; }

# point X Y
point() { xdotool mousemove "$1" "$2" && pass 2; }

# click X Y
click() { xdotool mousemove "$1" "$2" click 1 && pass 10; }

# Waits until none of the program's threads has work, and shows what they found.
catch_up() {
  while [[ $(ps -L -o state= -p "$game") == *[RD]* ]]; do sleep 0.02; done
  pass 0
}

# The prover begins only once the edits have paused.
await_verdict() {
  pass 60
  catch_up
  sleep 0.5
  catch_up
  pass 60
}

# shoot NAME
shoot() { import -silent -window root -quality 88 "$images/$1.jpg"; }

# film FRAMES: adds to the clip, with the pointer.
film() {
  local frame file
  for ((frame = 0; frame < $1; frame++)); do
    pass "$TICKS_A_FRAME"
    printf -v file '%s/frame-%04d.ppm' "$scratch" $((++filmed))
    convert "xwd:$scratch/Xvfb_screen0" -scale 50% -depth 8 "$file"
  done
}

# cut_clip COLOURS: ends a clip. Each has a palette of its own, and no dither, which would make every frame differ all over.
cut_clip() {
  local frames=("$scratch"/frame-*.ppm)
  convert "${frames[0]}" "${frames[${#frames[@]} / 2]}" "${frames[-1]}" -append +dither -colors "$1" -unique-colors \
    "$scratch/palette.png"
  mogrify -format gif +dither -remap "$scratch/palette.png" "${frames[@]}"
  rm "${frames[@]}"
}

# splice NAME LOSS: joins the clips in a loop. More loss gives a smaller file.
splice() {
  gifsicle --no-warnings --loopcount --delay "$FRAME_DELAY" --optimize=3 --lossy="$2" "$scratch"/frame-*.gif \
    --output "$images/$1.gif"
  rm "$scratch"/frame-*.gif
}
