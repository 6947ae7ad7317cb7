import { defineStrings } from "../defineStrings";

export default defineStrings({
  en: {
    title: "Phones",
    ms: "{ms} ms",
    connected: "Connected: {n}",
    lamp: {
      label: "Phones",
      on: "Phones can join, and none that holds a place has dropped.",
      off: "Phones are off. Turn them on in the Phones page.",
      error: "Phones cannot join. The Phones page says why.",
    },
    dropped: {
      label: "Phone lost",
      error: "These phones have lost their connection. Each keeps its place, and comes back by itself:",
    },
    full: {
      label: "Phones full",
      error:
        "No more watchers are let in. Players, scorers, the host and the programme still are. Send watchers to the stream.",
    },
    overdue: {
      label: "No phone yet",
      error: "No phone has got through since phones were turned on. The Phones page says what to check.",
    },
    moved: {
      label: "New link",
      error:
        "The tunnel has a new address, and the old link leads nowhere. Send the guests the new one; they take their places again.",
    },
    tunnelDown: { label: "No tunnel", error: "Guests at home cannot get in. The Phones page says why." },
    home: {
      start: "Invite over the internet",
      stop: "Close the tunnel",
      starting: "Opening a tunnel through Cloudflare. The link will change in a moment.",
      on: "The link works from anywhere: Tablo has checked it.",
      silent: "The tunnel does not answer. Check the internet; some providers block Cloudflare.",
      failed: "The tunnel has stopped. Tablo is starting it again.",
      missing:
        "This needs Cloudflare's free program cloudflared. Install it, and Tablo will go on by itself.",
      download: "Download cloudflared",
      command: "Or in a terminal",
    },
    mark: {
      connected: "The phone's delay, one way",
      slow: "The phone's connection is slow",
      lost: "No connection",
    },
    off: {
      pitch: "Every phone can be a buzzer or a score card",
      how: "Guests join this computer's Wi-Fi and scan a code. They need no app and no account, and cannot reach the desk.",
      turnOn: "Turn phones on",
    },
    guests: {
      title: "For guests",
      code: "QR code of the guests' link",
      enlarge: "Enlarge the code",
      scan: "Scan with your phone's camera",
    },
    host: {
      title: "For the host",
      about: "The question, the answer and the buttons, on a tablet on stage.",
      show: "Show the link",
      code: "QR code of the host's link",
      warning: "Whoever has this link sees the answers and runs the game. Keep it off camera.",
    },
    programme: {
      title: "Programme",
      about: "For a projector or an OBS on another computer. It only shows.",
    },
    revoke: {
      button: "New link",
      title: "Replace this link?",
      guest: "Every guest is turned away and must scan the new code. All seats and tables are freed.",
      host: "Whoever has the host's link is turned away at once. Guests stay.",
      programme:
        "Every screen with the programme's link stops following the game until it is given the new one.",
      keep: "Keep it",
      do: "Replace the link",
    },
    door: {
      title: "Network",
      adapter: "Adapter",
      port: "Port",
      loopback: "tunnel only",
      noNetwork: "No network",
      move: "Apply: guests scan again",
      turnOff: "Turn off",
      tunnel: "Or your own tunnel's address",
      badTunnel:
        "That is not a web address. Paste the one that the tunnel gave you, which begins with https://",
    },
    places: {
      seats: "Players",
      tables: "Tables",
      none: "No phone",
      free: "Free the place for another phone: {name}",
      noGame: "Start a game, and guests can take its seats or tables.",
    },
    quiz: {
      choose: "Players pick, bid and give the cat from their phones",
      waits: "After the first press, a race waits {ms} ms for the slowest phone.",
      noWait: "A race has no phone to wait for.",
    },
    trouble: {
      title: "A phone cannot get through?",
      none: "No phone has come yet",
      lead: "Scan the code with your own phone. If nothing opens, check these:",
      wifi: "The phone is on the same Wi-Fi as this computer, and that network's adapter is the one chosen here.",
      mobile: "Mobile data is off. A phone may prefer it to a Wi-Fi without internet.",
      isolation:
        "The Wi-Fi does not isolate its guests from each other, as in hotels and schools. A phone's hotspot or your own router will do instead.",
      firewall:
        "This computer's firewall lets Node.js in on port {port}. In Windows, mark the network as private.",
      vpn: "No VPN is on, on the phone or on this computer.",
      loopback:
        "No phone can reach {address}. Choose the adapter of the guests' Wi-Fi, or give a tunnel's address.",
      tunnel: "The tunnel is running, leads to {address}, port {port}, and passes WebSockets.",
      quickLink: "Guests have the link that is shown here now. It changes whenever the tunnel starts.",
      blocked:
        "Their provider lets Cloudflare through. If it does not, use another tunnel and paste its address.",
      tunnelAddress: "Its address is the one given here. Many tunnels get a new one each time they start.",
    },
  },
  ru: {
    title: "Телефоны",
    ms: "{ms} мс",
    connected: "На связи: {n}",
    lamp: {
      label: "Телефоны",
      on: "Телефоны могут подключаться, и ни один из нужных игре не пропал.",
      off: "Телефоны выключены. Включить их можно на странице «Телефоны».",
      error: "Телефоны не могут подключиться. Причина — на странице «Телефоны».",
    },
    dropped: {
      label: "Телефон пропал",
      error: "С этими телефонами нет связи. Места за ними сохранены, подключатся они сами:",
    },
    full: {
      label: "Мест нет",
      error:
        "Новых зрителей с телефонов не пускаем: мест нет. Игроки, те, кто ведёт счёт, ведущий и картинка подключатся. Зрителям предложите трансляцию.",
    },
    overdue: {
      label: "Телефонов нет",
      error: "С момента включения ни один телефон не достучался. Что проверить — на странице «Телефоны».",
    },
    moved: {
      label: "Новая ссылка",
      error:
        "У туннеля новый адрес, старая ссылка не работает. Отправьте гостям новую: места они займут заново.",
    },
    tunnelDown: {
      label: "Нет туннеля",
      error: "Гости из дома не могут войти. Причина — на странице «Телефоны».",
    },
    home: {
      start: "Пригласить через интернет",
      stop: "Закрыть туннель",
      starting: "Открываем туннель через Cloudflare. Сейчас ссылка изменится.",
      on: "Ссылка работает откуда угодно: адрес проверен.",
      silent: "Туннель не отвечает. Проверьте интернет: некоторые провайдеры блокируют Cloudflare.",
      failed: "Туннель остановился. Запускаем его снова.",
      missing:
        "Нужна бесплатная программа cloudflared от Cloudflare. Установите её, и туннель откроется сам.",
      download: "Скачать cloudflared",
      command: "Или в терминале",
    },
    mark: {
      connected: "Задержка телефона в одну сторону",
      slow: "У телефона медленная связь",
      lost: "Нет связи",
    },
    off: {
      pitch: "Любой телефон станет кнопкой или карточкой игрока",
      how: "Гости подключаются к тому же Wi-Fi и сканируют код. Приложение и регистрация не нужны, а пульт им недоступен.",
      turnOn: "Включить телефоны",
    },
    guests: {
      title: "Гостям",
      code: "QR-код ссылки для гостей",
      enlarge: "Показать крупно",
      scan: "Наведите камеру телефона",
    },
    host: {
      title: "Ведущему",
      about: "Вопрос, ответ и кнопки — на планшете на сцене.",
      show: "Показать ссылку",
      code: "QR-код ссылки для ведущего",
      warning: "По этой ссылке видны ответы и можно вести игру. Не показывайте её в кадре.",
    },
    programme: {
      title: "Картинка",
      about: "Для проектора или OBS на другом компьютере. Только просмотр.",
    },
    revoke: {
      button: "Сменить",
      title: "Сменить эту ссылку?",
      guest: "Все гости будут отключены, им придётся сканировать новый код. Места и столы освободятся.",
      host: "Все, кто вошёл по ссылке ведущего, будут сразу отключены. Гости останутся.",
      programme: "Экраны, открытые по этой ссылке, перестанут следить за игрой, пока не получат новую.",
      keep: "Оставить",
      do: "Сменить ссылку",
    },
    door: {
      title: "Сеть",
      adapter: "Адаптер",
      port: "Порт",
      loopback: "туннель",
      noNetwork: "Нет сети",
      move: "Применить: код изменится",
      turnOff: "Выключить",
      tunnel: "Или адрес своего туннеля",
      badTunnel: "Это не веб-адрес. Вставьте тот, что выдал туннель: он начинается с https://",
    },
    places: {
      seats: "Игроки",
      tables: "Столы",
      none: "Без телефона",
      free: "Освободить место для другого телефона: {name}",
      noGame: "Начните игру, и гости смогут занять места или столы.",
    },
    quiz: {
      choose: "Игроки сами выбирают вопрос, делают ставки и отдают кота",
      waits: "После первого нажатия ждём самый медленный телефон {ms} мс.",
      noWait: "Нажатия засчитываются без ожидания.",
    },
    trouble: {
      title: "Телефон не подключается?",
      none: "Телефонов пока не было",
      lead: "Отсканируйте код своим телефоном. Если ничего не открылось, проверьте:",
      wifi: "Телефон в том же Wi-Fi, что и компьютер, и здесь выбран адаптер именно этой сети.",
      mobile: "Мобильный интернет выключен: телефон может предпочесть его Wi-Fi без интернета.",
      isolation:
        "Wi-Fi не изолирует гостей друг от друга, как бывает в гостиницах и школах. Выручит точка доступа на телефоне или свой роутер.",
      firewall:
        "Брандмауэр компьютера пропускает Node.js на порт {port}. В Windows отметьте сеть как частную.",
      vpn: "VPN выключен и на телефоне, и на компьютере.",
      loopback:
        "Адрес {address} телефонам недоступен. Выберите адаптер Wi-Fi гостей или укажите адрес туннеля.",
      tunnel: "Туннель запущен, ведёт на {address}, порт {port}, и пропускает WebSocket.",
      quickLink: "У гостей именно та ссылка, что показана здесь: она меняется при каждом запуске туннеля.",
      blocked: "Их провайдер пропускает Cloudflare. Если нет, запустите другой туннель и вставьте его адрес.",
      tunnelAddress: "Здесь указан его нынешний адрес: у многих туннелей он меняется при каждом запуске.",
    },
  },
});
