@import java.net.URLEncoder
@import java.nio.charset.StandardCharsets
@import org.novaris.api.Page
@import org.novaris.api.policy.PolicyNumberCollision
@import org.novaris.web.console.page.ConsoleRequest
@import org.novaris.web.console.page.Urls
@import org.novaris.web.console.page.Formats
@param ConsoleRequest request
@param Page<PolicyNumberCollision> page
@template.layout(request = request, title = "Colliding policy numbers", content = @`
  <div class="heading"><h1>Colliding policy numbers</h1></div>
  <p>
    The numbers in each group differ only in letter case, Unicode form or spaces. They remain separate policies, and a claim
    must spell one of them exactly. If one was issued in error, amend its claims to the other and cancel it from its first day.
  </p>
  <article>
    <div class="scroll"><table>
      <thead><tr><th>Policy</th><th>Exact spelling, URL-encoded</th><th>Holder</th><th class="desktop-only">Term</th><th>Status</th></tr></thead>
      @for(var collision : page.items())
        <tbody>
          <tr><th colspan="5" scope="rowgroup">${Formats.formatNumber(collision.policies().size())} spellings of ${collision.policies().getFirst().policyNumber().value()}</th></tr>
          @for(var policy : collision.policies())
            <tr>
              <td><a class="truncated" href="${Urls.buildPolicyUrl(policy.policyNumber())}">${policy.policyNumber().value()}</a></td>
              <td><code>${URLEncoder.encode(policy.policyNumber().value(), StandardCharsets.UTF_8).replace("+", "%20")}</code></td>
              <td>${policy.holder().name()}</td>
              <td class="desktop-only nowrap">${Formats.formatDate(policy.effectiveDate())} – ${Formats.formatDate(policy.expirationDate())}</td>
              <td>@template.part.badge(policy.status())</td>
            </tr>
          @endfor
        </tbody>
      @endfor
      @if(page.items().isEmpty() || page.next() != null)
        <tbody>@template.part.lastRow(page, "/policies/collisions", "No policy numbers collide.", "Newer")</tbody>
      @endif
    </table></div>
  </article>
`)
