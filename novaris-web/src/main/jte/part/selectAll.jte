<th class="checkbox"><input type="checkbox" data-select-all aria-label="Tick all rows"></th>
