@import org.novaris.api.Enums
@import org.novaris.web.console.page.Formats
@param String name
@param String label
@param Object[] options
@param Object selected = null
@param String emptyOptionLabel = null
<label><span>${label}</span>
  <select name="${name}">
    @if(emptyOptionLabel != null)<option value="">${emptyOptionLabel}</option>@endif
    @for(var option : options)
      @if(!Enums.isUnknown(option))
        <option value="${option.toString()}" selected="${option.equals(selected)}">${option instanceof Enum ? Formats.formatLabel(option) : option.toString()}</option>
      @endif
    @endfor
  </select>
</label>
