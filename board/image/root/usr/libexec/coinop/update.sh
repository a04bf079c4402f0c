# shellcheck shell=sh
# Updating the card from a USB stick, for a script that has card.sh and the boot's facts.
# check_update and install_update print an answer for the daemon: a word, then a line of detail.
# The Pi's firmware files stay as they are, since they cannot be replaced in one write.
# shellcheck disable=SC2154 # card, scratch, kernel and running are the including script's

spare_bytes=4000000
most_list_bytes=65536

refuse() {
    printf '%s\n%s\n' "$1" "${2:-}"
    return 1
}

# At the top of the stick, or in a folder there. Any one of its own files gives an update away.
find_update() {
    update=''
    for folder in "$1" "$1"/*; do
        for sign in "$folder"/system-????????????????.erofs "$folder"/linux-????????-*; do
            [ -f "$sign" ] || continue
            [ -z "$update" ] || refuse several_updates || return
            update=$folder
            break
        done
    done
    [ -n "$update" ] || refuse no_update
}

# Usage: is_intact FOLDER FILE
is_intact() {
    [ -f "$1/$2" ] && sum=$(sha256sum <"$1/$2") && echo "$list" | grep -qxF "${sum%% *}  $2"
}

listed_files() {
    echo "$list" | sed -n "s/^[0-9a-f]\{64\}  \($1[A-Za-z0-9._-]*\)\$/\1/p"
}

# A kernel file whose line is damaged would not be copied, and the board might not start.
lists_whole_kernel_set() {
    listed=$(listed_files "$new_kernel")
    for path in "$update/$new_kernel"*; do
        case ${path##*/} in
        *[!A-Za-z0-9._-]*) ;;
        *) [ ! -f "$path" ] || echo "$listed" | grep -qxF "${path##*/}" || return ;;
        esac
    done
}

names_what_is_running() {
    [ "$(system_named_in system.txt) $(kernel_named_in config.txt)" = "$running $kernel" ]
}

# Sets `title`, the names of the update's parts, and the `files` of them that the card lacks.
read_update() {
    list=$(head -c $most_list_bytes "$update/checksums.txt" 2>/dev/null | tr -d '\r')
    title=$(echo "$list" | sed -n '$s/^# Coinop \([0-9A-Za-z.+~() -]\{1,40\}\)$/\1/p')
    [ -n "$title" ] || refuse damaged checksums.txt || return
    for file in config.txt system.txt; do
        is_intact "$update" $file || refuse damaged $file || return
    done
    new_kernel=$(kernel_named_in config.txt "$update")
    new_system=$(system_named_in system.txt "$update")
    for file in "$new_system" "${new_kernel}kernel8.img" "${new_kernel}initramfs.zst"; do
        [ -n "$new_kernel" ] && [ -n "$file" ] && [ -n "$(listed_files "$file")" ] ||
            refuse damaged checksums.txt || return
    done
    lists_whole_kernel_set || refuse damaged checksums.txt || return
    files=''
    [ "$new_kernel" = "$kernel" ] || files=$(listed_files "$new_kernel")
    [ "$new_system" = "$running" ] || files="$files $new_system"
    [ -n "$files" ] || ! names_what_is_running || refuse up_to_date "$title"
}

# All but what is running, and what fsck.fat has made of an update that was cut off.
spent_files() {
    systems_but "$running"
    kernel_files_but "$kernel"
    ls -d "$card"/FSCK????.REC 2>/dev/null
}

bytes_in() {
    total=0
    for path in "$@"; do
        total=$((total + $(stat -c %s "$path" 2>/dev/null || echo 0)))
    done
    echo $total
}

free_bytes() {
    echo $(($(stat -f -c '%a * %S' "$card")))
}

# shellcheck disable=SC2046,SC2086 # one word a file
check_room() {
    needed=$(($(cd "$update" && bytes_in $files) + spare_bytes))
    lacking=$((needed - $(free_bytes) - $(bytes_in $(spent_files))))
    [ $lacking -le 0 ] || refuse no_room "$((lacking / 1000000 + 1)) MB"
}

# Changes nothing. Usage: check_update STICK
check_update() {
    find_update "$1" && read_update && check_room || return
    for file in $files; do
        is_intact "$update" "$file" || refuse damaged "$file" || return
    done
    printf 'done\n%s\n' "$title"
}

# The card must name only what is running before the rest can go.
make_room() {
    if ! names_what_is_running; then
        echo "$running" | overwrite system.txt || return
        config_for_kernel "$kernel" | overwrite config.txt || return
    fi
    # shellcheck disable=SC2046 # one word a file
    rm -f $(spent_files) && sync -f "$card"
}

# Each copy is dropped from memory, so that it is the card's own bytes that are checked.
copy_files() {
    for file in $files; do
        # Syncing only the file would write only the last sector of its long name.
        true >"$card/$file" && sync -f "$card" &&
            dd if="$update/$file" of="$card/$file" bs=1M conv=fsync status=none &&
            dd if="$card/$file" iflag=nocache count=0 status=none &&
            is_intact "$card" "$file" || return
    done
    sync -f "$card"
}

# Any system runs on any kernel, so a cut between these writes also leaves a card that boots.
switch_over() {
    echo "$new_system 0" | overwrite tries.txt &&
        echo "$new_system" | overwrite system.txt &&
        overwrite config.txt <"$scratch.d/config.txt"
}

copy_notices() {
    for file in README.txt manifest.txt licences.txt; do
        ! is_intact "$update" $file || overwrite $file <"$update/$file"
    done
    echo "$list" | overwrite checksums.txt
}

write_update() {
    file=config.txt
    if mkdir -p "$scratch.d" && cp "$update/$file" "$scratch.d" && is_intact "$scratch.d" $file &&
        make_room && copy_files && switch_over; then
        copy_notices
        printf 'done\n%s\n' "$title"
    else
        failed_file=$file
        make_room
        refuse not_copied "$failed_file"
    fi
}

# Usage: install_update STICK
install_update() {
    find_update "$1" && read_update && check_room && change_card write_update
}
