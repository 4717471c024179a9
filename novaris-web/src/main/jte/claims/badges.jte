@import org.novaris.api.claim.Claim
@param Claim claim
@template.part.badge(state = claim.closure() == null ? claim.status() : claim.closure())
@if(claim.assessment() != null)
  @template.part.badge(claim.assessment().outcome())
  @for(var flag : claim.flags())
    @template.part.badge(flag)
  @endfor
@endif
