#!/usr/bin/env bash
# Shrinks two apps with R8 and the jar's own rules. Shrunk and unshrunk builds must read each other's saves.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
core=$(ls -t mancala-core/target/mancala-core-*[0-9].jar | head -1)
jdk=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")

mvn -B -q -N dependency:copy -Dartifact=com.android.tools:r8:8.5.35 "-DoutputDirectory=$scratch"
javac -d "$scratch/app" -cp "$core" .ci/shrunk/Saves.java
jar cf "$scratch/app.jar" -C "$scratch/app" .
for app in Write Read; do
  echo "-keep class Saves\$$app { public static void main(java.lang.String[]); }" > "$scratch/app.pro"
  said=$(java -cp "$scratch"/r8-*.jar com.android.tools.r8.R8 --release --classfile --lib "$jdk" \
    --pg-conf "$scratch/app.pro" --output "$scratch/$app.jar" "$scratch/app.jar" "$core" 2>&1) && [ -z "$said" ] ||
    { echo "R8 says: $said"; exit 1; }
done

plain=$scratch/app.jar:$core
pass() { java -cp "$1" 'Saves$Write' | java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp "$2" 'Saves$Read'; }
pass "$plain" "$plain" > "$scratch/expected"
grep -q 'weights for oware' "$scratch/expected"
pass "$scratch/Write.jar" "$plain" | diff "$scratch/expected" -
pass "$plain" "$scratch/Read.jar" | diff "$scratch/expected" -
pass "$scratch/Write.jar" "$scratch/Read.jar" | diff "$scratch/expected" -

# An app that leaves the weights out still runs.
(mkdir "$scratch/lean" && cd "$scratch/lean" && jar xf ../Read.jar && rm -r io/mancala/weights)
pass "$plain" "$scratch/lean" | sed '0~4d' | diff <(sed '0~4d' "$scratch/expected") -
echo "Shrunk and unshrunk builds read each other's saves."
